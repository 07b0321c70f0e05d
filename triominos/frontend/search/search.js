/** The question box, on the search page and above the disputes. */
/** @import { Answer, Book } from "./ranking.js" */
import { updateTwins } from "../common/address.js";
import { addressOf, make, one } from "../common/dom.js";
import { assumedIn, followOurRules } from "../notes/rule-notes.js";
import { copyOfPassage } from "./card.js";
import { SearchIndex } from "./ranking.js";

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (one(document.body, `.book-search ${selector}`));

const field = /** @type {HTMLInputElement} */ (part("input"));
const [status, card, unsure] = ["[role=status]", ".book-answer", ".book-unsure"].map(part);
const passage = part(".book-passage");

/** @type {Promise<Book> | undefined} */
let loading;
/** @type {Promise<SearchIndex> | undefined} */
let index;
let asked = 0;
/** @type {Answer | undefined} */
let shown;
let noteOurRules = () => {};

/** Fetched once, but tried again after a failure. */
function loadBook() {
  loading ??= fetch("search.json").then((response) => response.json());
  loading.catch(() => (loading = undefined));
  return loading;
}

const loadIndex = async () => loadBook().then((book) => (index ??= SearchIndex.of(book)));

/** @param {Answer} answer */
const linkTo = ({ link, title }) => Object.assign(make("a", "", title), { href: link });

/**
 * Back and a reload keep the question. The other languages get only the answer; see address.js.
 * @param {string} question @param {Answer} [answer]
 */
function keepInAddress(question, answer) {
  const fields = Object.entries({ q: question, answer: answer?.link ?? "" });
  const address = new URL(location.href);
  address.search = String(new URLSearchParams(fields.filter(([, text]) => text)));
  history.replaceState(null, "", address);
  updateTwins();
}

/**
 * @param {string} question
 * @param {() => Promise<{answer?: Answer, nearest: Answer[]}>} find
 */
async function show(question, find) {
  const ticket = ++asked;
  part("form").ariaBusy = "true";
  try {
    const { answer, nearest } = await find();
    const copy = answer && (await copyOfPassage(answer.link));
    if (ticket !== asked) return;
    part(".book-answer h2").replaceChildren(answer ? linkTo(answer) : "");
    passage.replaceChildren(copy ?? "");
    shown = answer;
    noteOurRules();
    part(".book-copied").hidden = true;
    card.hidden = !answer;
    unsure.hidden = Boolean(answer) || !question;
    part(".book-nearest ul").replaceChildren(...nearest.map((each) => make("li", "", linkTo(each))));
    part(".book-nearest").hidden = !nearest.length;
    status.textContent = answer?.title ?? (question && one(unsure, "strong")?.textContent) ?? "";
    part(".book-failed").hidden = true;
    keepInAddress(question, answer);
  } catch (error) {
    console.info(error);
    card.hidden = unsure.hidden = true;
    part(".book-failed").hidden = false;
  }
  part("form").ariaBusy = null;
}

function answerQuestion() {
  const question = field.value.trim();
  return show(question, async () => (question ? (await loadIndex()).find(question) : { nearest: [] }));
}

/** @param {string} link */
function showAnswer(link) {
  return show("", async () => {
    const { answers, terms } = await loadBook();
    return { answer: [...answers, ...terms].find((each) => each.link === link), nearest: [] };
  });
}

// Not while the reader types: half a question would get a sure answer to another one.
part("form").addEventListener("submit", (event) => {
  event.preventDefault();
  // A phone's keyboard would cover the answer.
  if (matchMedia("(pointer: coarse)").matches) field.blur();
  answerQuestion();
});
field.addEventListener("input", () => field.value || answerQuestion());
field.addEventListener("focus", () => loadIndex().catch(() => {}));

part(".book-copy").addEventListener("click", async () => {
  const address = addressOf(part(".book-answer h2 a").getAttribute("href") ?? "");
  const copied = part(".book-copied");
  const toClipboard = async () => navigator.clipboard.writeText(address);
  // Without a clipboard, the link is shown to be copied by hand.
  copied.textContent = await toClipboard().then(() => copied.dataset.done ?? "", () => address);
  copied.hidden = false;
});

followOurRules((noteOn) => {
  noteOurRules = () => {
    one(passage, ".tri-rule-note")?.remove();
    passage.prepend(noteOn([...(shown?.assumes ?? []), ...assumedIn(passage)]) ?? "");
  };
  noteOurRules();
});

const query = new URLSearchParams(location.search);
field.value ||= query.get("q") ?? "";
if (field.value) answerQuestion();
else if (query.has("answer")) showAnswer(query.get("answer") ?? "");
else if (document.querySelector(".book-examples")) field.focus();
