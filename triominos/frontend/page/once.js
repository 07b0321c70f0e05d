/** What the book says only once on a device. Like light or dark, it is no part of a backup. */

/** With storage denied there is no telling, and silence is better than nagging. @param {string} name */
export function wasSaid(name) {
  try {
    return localStorage.getItem(`said:${name}`) !== null;
  } catch {
    return true;
  }
}

/** @param {string} name */
export function markSaid(name) {
  try {
    localStorage.setItem(`said:${name}`, "yes");
  } catch {
    // The storage is full, so it will be said again.
  }
}
