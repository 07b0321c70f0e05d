/** The search page: answers the question in the address, and again as the reader types. */
import { SearchIndex } from "./ranking.js";

const PAUSE_IN_TYPING = 250;

/** @param {string} selector @param {ParentNode} within */
const part = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

const form = part(".book-search form");
const field = /** @type {HTMLInputElement} */ (part("input", form));
const template = /** @type {HTMLTemplateElement} */ (part(".book-search template"));

/** @type {Promise<SearchIndex> | undefined} */
let loading;
let pause = 0;

/** Fetched once, but tried again after a failure. */
async function loadIndex() {
  loading ??= fetch("search.json").then(async (response) => new SearchIndex(await response.json()));
  try {
    return await loading;
  } catch {
    loading = undefined;
    return undefined;
  }
}

/** @param {import("./ranking.js").Answer} answer */
function listItem({ link, title, lead, sentences, label, page }) {
  const item = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  part("a", item).setAttribute("href", link);
  for (const [name, text] of Object.entries({
    title,
    lead,
    text: sentences.join(" "),
    label,
    page: page === title ? "" : page,
  })) {
    const slot = part(`[data-part=${name}]`, item);
    if (text) slot.textContent = text;
    else slot.remove();
  }
  return item;
}

/** So that Back, a shared link and the other language all keep the question. @param {string} question */
function keepInAddress(question) {
  const address = new URL(location.href);
  address.search = question ? String(new URLSearchParams({ q: question })) : "";
  history.replaceState(null, "", address);
  for (const twin of document.querySelectorAll("a[hreflang]")) {
    /** @type {HTMLAnchorElement} */ (twin).search = address.search;
  }
}

async function answer() {
  clearTimeout(pause);
  const index = await loadIndex();
  const question = field.value.trim();
  const answers = index?.find(question) ?? [];
  const status = part(".book-search [role=status]");
  const { found = "", nothing = "", failed = "" } = status.dataset;
  if (!index) status.textContent = failed;
  else if (answers.length) status.textContent = `${found} ${answers.length}`;
  else status.textContent = question && nothing;
  part(".book-answers").replaceChildren(...answers.map(listItem));
  part(".book-examples").hidden = answers.length > 0;
  keepInAddress(question);
}

field.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(answer, PAUSE_IN_TYPING);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  // A phone's keyboard would cover the answer.
  if (matchMedia("(pointer: coarse)").matches) field.blur();
  answer();
});

field.value ||= new URLSearchParams(location.search).get("q") ?? "";
if (!field.value) field.focus();
answer();
