/** Remembers where the reader is, and offers that place on the front page. */
import { DOCUMENTS } from "../storage/documents.js";
import { PREFIX } from "../storage/stored-document.js";

const KEY = `${PREFIX}bookmark`;
const FORMAT = DOCUMENTS.bookmark;

/** @returns {{format?: unknown, version?: unknown, page?: unknown, part?: unknown}} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** The id of the section that is being read, if it is not the top of the page. */
export function sectionInView() {
  const headed = [...document.querySelectorAll("article section section:has(> h2)")];
  const reading = headed.filter((each) => each.getBoundingClientRect().top < innerHeight / 3).pop();
  return reading?.id ?? "";
}

/** @param {string} page */
function mark(page) {
  if (Number(stored().version) > FORMAT.version) return;
  const part = location.hash.slice(1) || sectionInView();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...FORMAT, page, part }));
  } catch {
    // The front page then has nothing to offer.
  }
}

/** @param {HTMLAnchorElement} link */
function offer(link) {
  const { format, version, page, part } = stored();
  const titles = new Map(Object.entries(JSON.parse(link.dataset.titles ?? "{}")));
  const title = titles.get(String(page));
  if (format !== FORMAT.format || version !== FORMAT.version || !title) return;
  link.href = `${page}.html${typeof part === "string" && part ? `#${part}` : ""}`;
  link.querySelector("strong")?.replaceChildren(title);
  link.hidden = false;
}

export function keepBookmark() {
  const link = /** @type {HTMLAnchorElement | null} */ (document.querySelector(".book-resume"));
  const { page } = document.body.dataset;
  if (link) {
    offer(link);
    window.addEventListener("pageshow", () => offer(link));
  } else if (page) {
    mark(page);
    window.addEventListener("pagehide", () => mark(page));
    document.addEventListener("visibilitychange", () => mark(page));
  }
}
