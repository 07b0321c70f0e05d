/** Shows the learner's progress in a view, and adds to it. */
/** @import { Earned } from "../common/boundary.js" */
/** @import { Action, Notify, Words } from "../common/types.js" */
import { forgetAttempts } from "../storage/attempts.js";
import { confirmed } from "../common/dialog.js";
import { all, on, one } from "../common/dom.js";
import { MOST_STARS, Progress, StoredProgress } from "../storage/progress.js";
import { StoredDocument } from "../storage/stored-document.js";
import { exercisesOf, showPath } from "./course-path.js";

export class Stars {
  /**
   * @param {HTMLElement} root
   * @param {Words} words
   * @param {Notify} notify
   */
  constructor(root, words, notify) {
    this.root = root;
    this.words = words;
    this.progress = new StoredProgress(notify);
    this.progress.stored.watch(() => this.show());
    on(root, "click", "[data-local=forget]", async (button) => {
      if (!(await confirmed(root, button, words))) return;
      this.progress.save(new Progress());
      new StoredDocument("final-test", notify).remove();
      forgetAttempts();
      this.show();
    });
  }

  get missed() {
    return Object.fromEntries(this.progress.load().missed);
  }

  /** @param {Earned} earned */
  add(earned) {
    this.progress.save(this.progress.load().after(earned));
  }

  show() {
    const progress = this.progress.load();
    for (const mark of all(this.root, "[data-stars-for]")) {
      const each = exercisesOf(mark).map((id) => progress.starsFor(id));
      const earned = each.includes(0) ? 0 : Math.floor(each.reduce((a, b) => a + b) / each.length);
      mark.dataset.stars = String(earned);
      mark.textContent = "★".repeat(earned) + "☆".repeat(MOST_STARS - earned);
      mark.ariaLabel = this.words.storage_stars.replace("#", String(earned));
    }
    showPath(this.root, progress);
  }

  /** @returns {Action | undefined} the way to the first exercise that has no star yet */
  firstUnsolved() {
    const next = one(this.root, "button [data-stars='0']")?.closest("button");
    if (!next || next.hasAttribute("aria-current")) return undefined;
    return { name: next.dataset.do ?? "", value: next.dataset.value ?? "" };
  }
}
