/** The language menu, and the one time that the book offers the browser's own language. */
import { all, one } from "../common/dom.js";
import { sectionInView } from "./bookmark.js";
import { markSaid, wasSaid } from "./once.js";

/** @param {HTMLElement} element @param {() => void} dismiss */
function dismissFromOutside(element, dismiss) {
  addEventListener("pointerdown", ({ target }) => {
    if (!element.contains(/** @type {Node} */ (target))) dismiss();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
}

/** @param {HTMLElement[]} twins */
function offerBrowsersLanguage(twins) {
  const editions = [document.documentElement.lang, ...twins.map(({ lang }) => lang)];
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => editions.includes(code));
  const twin = twins.find(({ lang }) => lang === wanted);
  if (!twin) return;
  const offer = /** @type {HTMLElement} */ (twin.cloneNode());
  offer.classList.add("book-offer");
  offer.textContent = twin.dataset.offer ?? "";
  one(document.body, "main")?.prepend(offer);
  dismissFromOutside(offer, () => offer.remove());
}

export function offerLanguages() {
  const menu = one(document.body, ".book-languages");
  if (!menu) return;
  const twins = all(menu, "a");
  dismissFromOutside(menu, () => menu.removeAttribute("open"));
  menu.addEventListener("toggle", () => {
    for (const twin of twins) Object.assign(twin, { hash: location.hash || sectionInView() });
  });
  // Whoever opens another language after their first page has chosen it.
  if (!wasSaid("language")) offerBrowsersLanguage(twins);
  markSaid("language");
}
