/** @import { RenderProps } from "@anywidget/types" */

/**
 * anywidget takes a single module, so Python sends the others as text and this links them.
 * That way the package needs no bundler to be installed.
 * @param {Record<string, string>} sources
 * @param {string} entry
 */
function link(sources, entry) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(name: string) => string} */
  const address = (name) => {
    /** @type {(match: string, start: string, other: string) => string} */
    const relink = (_, start, other) =>
      `${start}"${address(new URL(other, `file:///${name}`).pathname.slice(1))}"`;
    const linked = () => sources[name].replace(/^(import .* from )"(.+)"/gm, relink);
    addresses[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" }));
    return addresses[name];
  };
  return import(address(entry));
}

/**
 * A widget whose module takes over two seconds to load never hears from the kernel again.
 * So linking waits for `render`, which has no such limit, and is done once for the whole page.
 * @param {Record<string, string>} sources
 * @param {string} version tells these sources from those of another kernel in the same page
 */
export function widget(sources, version) {
  const key = Symbol.for(`triominos-widget-${version}`);
  /** @type {Record<symbol, Promise<typeof import("./widget.js")>>} */
  const page = /** @type {any} */ (globalThis);
  return {
    /** @param {RenderProps<{_shell: string}>} props */
    async render(props) {
      page[key] ??= link(sources, "jupyter/widget.js");
      return (await page[key]).render(props);
    },
  };
}
