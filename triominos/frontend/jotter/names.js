/** The players' names, only to label buttons. Python reads them anew, and asks if it disagrees. */

const MOST_PLAYERS = 6;

/**
 * @param {string} typed
 * @param {string[]} conjunctions such as "and"
 * @param {string} nameless what to call players who were only counted
 */
export function namesIn(typed, conjunctions, nameless) {
  const between = new RegExp(`[,;，；\\n\\t]| (?:${conjunctions.join("|")}) `, "i");
  const onLines = /[;；\n\t]/.test(typed.trim());
  const parts = typed.split(onLines ? /[,;，；\n\t]/ : between);
  const names = parts.map((name) => name.trim().replace(/\s+/g, " ")).filter(Boolean);
  if (names.length !== 1 || !/^\d+$/.test(names[0])) return names.slice(0, MOST_PLAYERS);
  const length = Math.min(Number(names[0]), MOST_PLAYERS);
  return Array.from({ length }, (_, seat) => `${nameless} ${seat + 1}`);
}
