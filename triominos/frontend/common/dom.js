/**
 * @param {Element} root
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const one = (root, selector) => root.querySelector(selector);

/**
 * @param {Element} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const all = (root, selector) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Listen on the root, so that a listener outlives the view that it was made for.
 * @template {keyof HTMLElementEventMap} K
 * @param {HTMLElement} root
 * @param {K} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: HTMLElementEventMap[K]) => void} listener
 */
export function on(root, type, selector, listener) {
  root.addEventListener(type, (event) => {
    const target = /** @type {Element} */ (event.target).closest(selector);
    if (target) listener(/** @type {HTMLElement} */ (target), event);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {string} className
 * @param {...(string | Node)} children
 */
export function make(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} listener
 */
export function makeButton(label, listener) {
  const button = make("button", "tri-button", label);
  button.addEventListener("click", listener);
  return button;
}

/** @param {string} [page] a page of the book and its part; with none, this very address */
export const addressOf = (page) => (page ? new URL(page, location.href).href : location.href);

export const prefersLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
