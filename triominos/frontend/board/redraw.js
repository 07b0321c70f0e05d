/** Puts a new view in the page. Tiles that lie still stay: styling a full table is most of a move. */

const TABLE = ".tri-table > svg[data-whole]";
// The camera sets these.
const FRAMING = ["viewBox", "class"];

/** A tile with no look of its own, and so no animation to play again. @param {Element} drawn */
const liesStill = (drawn) => drawn.firstElementChild?.getAttribute("class") === "tri-tile";

/**
 * @param {ParentNode} view
 * @returns {Element[]} from the view's child down to the table's drawing
 */
function wayToTable(view) {
  const way = [];
  for (let step = view.querySelector(TABLE); step && step !== view; step = step.parentElement) {
    way.unshift(step);
  }
  return way;
}

/** @type {(old: Element, fresh: Element, except: string[]) => void} */
function copyAttributes(old, fresh, except) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (except.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

/**
 * Gives `old` the children of `fresh`, without moving those that stand in for one.
 * @param {Element} old
 * @param {ParentNode} fresh
 * @param {Map<Node, Element>} standIns in the order that they have in both
 */
function refill(old, fresh, standIns) {
  const staying = new Set(/** @type {Iterable<Node>} */ (standIns.values()));
  for (const child of [...old.childNodes]) if (!staying.has(child)) child.remove();
  /** @type {ChildNode | null} */
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    if (standIns.get(child) === next) next = next.nextSibling;
    else old.insertBefore(standIns.get(child) ?? child, next);
  }
}

/** @type {(old: Element, fresh: Element) => Map<Node, Element>} */
function stillTiles(old, fresh) {
  const places = [...old.children].filter(liesStill).map((t) => [t.getAttribute("transform"), t]);
  const lying = new Map(/** @type {[string | null, Element][]} */ (places));
  const found = new Map();
  for (const tile of fresh.children) {
    const before = lying.get(tile.getAttribute("transform"));
    if (before?.isEqualNode(tile)) found.set(tile, before);
  }
  return found;
}

/**
 * @param {HTMLElement} view
 * @param {string} html
 */
export function redraw(view, html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const [olds, freshes] = [view, content].map(wayToTable);
  const tags = (/** @type {Element[]} */ way) => way.map((step) => step.tagName).join();
  if (!olds.length || tags(olds) !== tags(freshes)) return view.replaceChildren(content);
  refill(view, content, new Map([[freshes[0], olds[0]]]));
  olds.forEach((old, depth) => {
    const [fresh, inner] = [freshes[depth], olds[depth + 1]];
    copyAttributes(old, fresh, inner ? [] : FRAMING);
    refill(old, fresh, inner ? new Map([[freshes[depth + 1], inner]]) : stillTiles(old, fresh));
  });
}
