/**
 * Lets one tab at a time change a stored document.
 *
 * A lock alone is not enough: localStorage shows another tab's write only after a moment, which
 * may be after the lock has passed on. All tabs do see the same locks, so a tab that has written
 * announces the document's new revision in the name of one, and the next waits to see that too.
 */
/** @import { StoredDocument } from "./stored-document.js" */

// A phone may put a tab to sleep while it holds a lock.
const PATIENCE = 3000;

export class TabLock {
  /** @param {StoredDocument} stored */
  constructor(stored) {
    this.stored = stored;
    this.prefix = `${stored.key}:revision `;
  }

  get revision() {
    return Number(this.stored.readExtra("revision")) || 0;
  }

  /** @param {() => boolean} change says whether it wrote anything */
  async run(change) {
    const release = await hold(this.stored.key);
    try {
      if (release) await this.awaitLastWrite();
      if (change() && release) await this.announce();
    } finally {
      release?.();
    }
  }

  async awaitLastWrite() {
    const deadline = Date.now() + PATIENCE;
    /** @param {LockInfo} lock */
    const ahead = ({ name = "" }) =>
      name.startsWith(this.prefix) && Number(name.slice(this.prefix.length)) > this.revision;
    // No timer between tries, because a tab in the background gets only one a second.
    while ((await navigator.locks.query()).held?.some(ahead) && Date.now() < deadline);
  }

  async announce() {
    this.stored.writeExtra("revision", String(this.revision + 1));
    const release = await hold(`${this.prefix}${this.revision}`, "shared");
    if (release) setTimeout(release, PATIENCE);
  }
}

/**
 * @param {string} name
 * @param {LockMode} [mode]
 * @returns {Promise<(() => void) | undefined>} how to let go, if the lock could be had
 */
async function hold(name, mode = "exclusive") {
  // There are no locks without HTTPS, and they are refused where storage is.
  if (!navigator.locks) return undefined;
  return new Promise((resolve) => {
    const granted = () => new Promise((release) => resolve(() => release(undefined)));
    const options = { mode, signal: AbortSignal.timeout(PATIENCE) };
    navigator.locks.request(name, options, granted).catch(() => resolve(undefined));
  });
}
