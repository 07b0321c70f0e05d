/** What the cells say. It comes with their script, so that other readers never fetch it. */

/**
 * @param {string} key
 * @param {Record<string, unknown>} [facts]
 */
export function say(key, facts = {}) {
  const text = BUILD.words[document.documentElement.lang][key];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}
