/** Everything outside the activity's own box: the address, storage, files, screen and chance. */
/** @import { Effects, Fill, Wants } from "../common/boundary.js" */
/** @import { Action, Host, Notify } from "../common/types.js" */
/** @import { Status } from "../common/status.js" */
import { settleAttempt } from "../storage/attempts.js";
import { Autosave } from "../storage/autosave.js";
import { everythingHeld, listDamaged, restore } from "../storage/backup.js";
import { OurRules } from "../storage/our-rules.js";
import { offerToCopy } from "../common/dialog.js";
import { own } from "../common/actions.js";
import { addressOf, on } from "../common/dom.js";
import { download, downloadPicture } from "../common/files.js";
import { hideLastTotals, showLastTotals } from "./last-totals.js";
import { Stars } from "./stars.js";
import { WakeLock } from "./wake-lock.js";

/** @param {string} part what follows the # */
function namesElement(part) {
  try {
    return Boolean(document.getElementById(decodeURIComponent(part)));
  } catch {
    // Cut off inside an escape.
    return false;
  }
}

function decimalMark() {
  const parts = new Intl.NumberFormat().formatToParts(0.5);
  return parts.find((part) => part.type === "decimal")?.value ?? ".";
}

function today() {
  const now = new Date();
  const utc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(utc).toISOString().split("T")[0];
}

export class Device {
  /**
   * @param {HTMLElement} root
   * @param {Wants} wants
   * @param {Status} status
   * @param {Host} host
   * @param {(action: Action) => void} send
   */
  constructor(root, wants, status, host, send) {
    /** @type {Notify} */
    const notify = (...notice) => status.notice(...notice);
    this.wants = wants;
    this.notify = notify;
    this.root = root;
    this.send = send;
    this.wakeLock = new WakeLock(root);
    this.setLink = wants.link ? host.setLink : undefined;
    this.rules = wants.rules ? new OurRules(notify) : undefined;
    this.autosave = wants.keep ? new Autosave(wants.keep, notify) : undefined;
    this.stars = wants.progress ? new Stars(root, status.words, notify) : undefined;
    if (this.autosave?.unseen !== undefined) {
      showLastTotals(root, this.autosave.stored.readExtra("totals"), status.words.storage_opening);
    }
    root.classList.toggle("tri-no-address", !host.setLink);
    on(root, "click", "[data-local=print]", () => print());
    on(root, "click", "[data-local=copy-link]", async (button) => {
      const address = addressOf(button.dataset.address);
      try {
        await navigator.clipboard.writeText(address);
        status.flash("copied");
      } catch {
        offerToCopy(root, address, status.words);
      }
    });
  }

  /** What the address holds for the activity, if anything. */
  get link() {
    const part = location.hash.slice(1);
    return this.setLink && !namesElement(part) ? part : "";
  }

  /** Tell the activity what the device holds for it. */
  open() {
    const resuming = this.autosave?.unseen !== undefined;
    this.rules?.follow((value) => this.send(own("recall", value)));
    const unanswered = this.rules?.unanswered;
    if (unanswered) this.send(unanswered);
    const unsolved = this.stars?.firstUnsolved();
    if (unsolved && !resuming) this.send(unsolved);
    const follow = () => this.link && this.send(own("link", this.link));
    addEventListener("hashchange", follow);
    follow();
  }

  /** @param {string} [what] a hidden field that only the device can fill in */
  fill(what) {
    /** @type {Record<Fill, () => string>} */
    const fills = {
      chance: () => String(Math.floor(Math.random() * 1e6)),
      decimal: decimalMark,
      missed: () => JSON.stringify(this.stars?.missed ?? {}),
      ours: () => new OurRules(this.notify).load() ?? "",
      stored: () => (this.wants.everything ? JSON.stringify(everythingHeld()) : ""),
      today,
    };
    return fills[/** @type {Fill} */ (what)]();
  }

  /** @param {Effects} effects those for the kept document have been dealt with by the queue */
  apply({ link, rules, earned, restore: changes, download: file, picture }) {
    hideLastTotals(this.root);
    // The room's answers are not the teacher's own.
    if (earned && !this.root.closest("[data-presenting]")) this.stars?.add(earned);
    if (rules) this.rules?.choose(rules);
    if (changes && this.wants.everything) this.send(own("restored", restore(changes).join(" ")));
    if (link !== undefined) this.setLink?.(link);
    if (file) download(file.name, new Blob([file.text], { type: file.type }));
    if (picture) downloadPicture(picture.name, picture.svg);
  }

  afterView() {
    this.wakeLock.update();
    if (this.wants.everything) listDamaged(this.root);
    this.stars?.show();
    if (this.stars) settleAttempt(this.root, this.send);
  }
}
