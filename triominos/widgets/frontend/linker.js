/**
 * anywidget takes a single module, so Python sends the others as text and this links them.
 * That way the package needs no bundler to be installed.
 * @param {Record<string, string>} sources
 * @param {string} entry
 */
export function link(sources, entry) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(name: string) => string} */
  const address = (name) => {
    /** @type {(match: string, start: string, other: string) => string} */
    const relink = (_, start, other) => `${start}"${address(other)}"`;
    const linked = () => sources[name].replace(/^(import .* from )"\.\/(.+)"/gm, relink);
    addresses[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" }));
    return addresses[name];
  };
  return import(address(entry));
}
