/** Everything outside the activity's own box: the address, storage, files and chance. */
/** @import { Action, Effects, Host, Wants } from "./types.js" */
/** @import { Status } from "./status.js" */
import { on } from "./dom.js";
import { Drawer } from "./drawer.js";
import { copyLink, download, downloadPicture } from "./files.js";
import { Keeper } from "./keeper.js";
import { Progress } from "./progress.js";

const RULES_FORMAT = "triominos-rule-set";

export class Device {
  /**
   * @param {HTMLElement} root
   * @param {Wants} wants
   * @param {Status} status
   * @param {Host} host
   * @param {(action: Action) => void} send
   * @param {() => void} changed called when there may be news
   */
  constructor(root, wants, status, host, send, changed) {
    this.send = send;
    this.changed = changed;
    this.linked = Boolean(wants.link && host.ownsAddress);
    this.rules = wants.rules ? new Drawer("rule-set", status) : undefined;
    this.keeper = wants.keep ? new Keeper(root, wants.keep, status, changed) : undefined;
    this.progress = wants.progress ? new Progress(root, status) : undefined;
    root.classList.toggle("tri-no-address", !host.ownsAddress);
    on(root, "click", "[data-local=print]", () => print());
    on(root, "click", "[data-local=copy-link]", async (button) => {
      if (await copyLink(button.textContent ?? "")) status.flash("copied");
    });
  }

  /** Tell the activity what the device holds for it. */
  open() {
    /** @param {{name: string}} found */
    const sound = (found) => typeof found.name === "string";
    const rules = this.rules?.open(RULES_FORMAT, sound)?.name;
    if (rules) this.send({ name: "recall", value: rules });
    const resume = this.progress?.resume();
    if (resume) this.send(resume);
    if (this.linked) {
      const follow = () => {
        // Without "=" it is the name of a heading.
        const value = location.hash.slice(1);
        if (value.includes("=")) this.send({ name: "link", value });
      };
      window.addEventListener("hashchange", follow);
      follow();
    }
    this.changed();
  }

  news() {
    return this.keeper?.news();
  }

  /**
   * @param {string} what a hidden field that only the device can fill in
   * @returns {string}
   */
  fill(what) {
    if (what === "missed") return JSON.stringify(this.progress?.load().missed ?? {});
    return String(Math.floor(Math.random() * 1e6));
  }

  /**
   * @param {Effects} effects
   * @param {Action} [action]
   */
  apply(effects, action) {
    const { link, rules, earned, download: file, picture } = effects;
    this.keeper?.apply(effects, action);
    if (earned) this.progress?.add(earned);
    if (rules) this.rules?.write(JSON.stringify({ format: RULES_FORMAT, version: 1, name: rules }));
    if (link !== undefined && this.linked) {
      history.replaceState(null, "", link ? `#${link}` : location.pathname + location.search);
    }
    if (file) download(file.name, new Blob([file.text], { type: file.type }));
    if (picture) downloadPicture(picture.name, picture.svg);
  }

  settle() {
    this.progress?.settle();
  }
}
