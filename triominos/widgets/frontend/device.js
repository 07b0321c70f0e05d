/** Everything outside the activity's own box: the address, storage, files, screen and chance. */
/** @import { Action, Effects, Host, Notify, Wants } from "./types.js" */
/** @import { Status } from "./status.js" */
import { settleAttempt } from "./attempts.js";
import { Autosave } from "./autosave.js";
import { listDamaged, restore } from "./backup.js";
import { ChosenRules } from "./chosen-rules.js";
import { offerToCopy } from "./dialog.js";
import { addressOf, on } from "./dom.js";
import { download, downloadPicture } from "./files.js";
import { hideGlance, showGlance } from "./glance.js";
import { Stars } from "./stars.js";
import { everythingStored } from "./stored-document.js";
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
    this.rules = wants.rules ? new ChosenRules(notify) : undefined;
    this.autosave = wants.keep ? new Autosave(wants.keep, notify) : undefined;
    this.stars = wants.progress ? new Stars(root, status.words, notify) : undefined;
    if (this.autosave?.unseen !== undefined) {
      showGlance(root, this.autosave.stored.readExtra("glance"), status.words.storage_opening);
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
    this.rules?.follow((value) => this.send({ name: "recall", value }));
    const unsolved = this.stars?.firstUnsolved();
    if (unsolved && !resuming) this.send(unsolved);
    const follow = () => this.link && this.send({ name: "link", value: this.link });
    addEventListener("hashchange", follow);
    follow();
  }

  /**
   * @param {string} [what] a hidden field that only the device can fill in
   * @returns {string}
   */
  fill(what) {
    if (what === "missed") return JSON.stringify(this.stars?.missed ?? {});
    if (what === "stored") return this.wants.everything ? JSON.stringify(everythingStored()) : "";
    if (what === "today") return today();
    if (what === "decimal") return decimalMark();
    return String(Math.floor(Math.random() * 1e6));
  }

  /** @param {Effects} effects those for the kept document have been dealt with by the queue */
  apply({ link, rules, earned, restore: changes, download: file, picture }) {
    hideGlance(this.root);
    // The room's answers are not the teacher's own.
    if (earned && !this.root.closest("[data-presenting]")) this.stars?.add(earned);
    if (rules) this.rules?.choose(rules);
    if (changes && this.wants.everything) restore(changes, this.notify);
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
