/** Finds the answer to a question, or says that it is unsure. The tests run it in Node. */
import { Classifier } from "./classifier.js";
import { featureReader, wordsOf } from "./features.js";

/**
 * @typedef {{link: string, title: string, assumes?: string[]}} Answer `assumes` names settings
 * @typedef {object} Book as site/sphinx/search.py writes it
 * @property {(Answer & {wordings: string[], game: ?string})[]} answers `game` is another game's name
 * @property {(Answer & {names: string[]})[]} terms of the glossary
 * @property {string[]} unanswered questions that the book has no ruling on
 * @property {string[]} meaningWords those that ask what a word means
 * @property {Record<string, string[]>} synonyms
 *
 * @typedef {{answer?: Answer, nearest: Answer[], chance: number}} Finding
 */

/** Chosen by measurement; see docs/search.md. */
const SURE = 0.6;
const WORTH_A_LINK = 0.02;
const MOST_LINKS = 3;
const LONGEST_QUESTION = 300;

export class SearchIndex {
  #book;
  #read;
  #classifier = new Classifier();

  /** Use `of`, which also trains it. @param {Book} book */
  constructor(book) {
    this.#book = book;
    this.#read = featureReader(book.synonyms);
  }

  /** @param {Book} book */
  static async of(book) {
    const index = new SearchIndex(book);
    const examples = book.answers.map(({ title, wordings }) => [title, ...wordings]);
    await index.#classifier.train([...examples, book.unanswered], index.#read);
    return index;
  }

  /** @param {string} typed @returns {Finding} */
  find(typed) {
    const question = typed.slice(0, LONGEST_QUESTION);
    const chances = this.#classifier.chances(this.#read(question));
    const ranked = this.#book.answers
      .map((answer, at) => ({ answer, chance: chances[at] }))
      .sort((a, b) => b.chance - a.chance);
    const [{ answer: best, chance }] = ranked;
    const isSure = chance >= SURE && chance > chances[ranked.length];
    const words = wordsOf(question);
    const otherGame = this.#book.answers.find(({ game }) => game && words.includes(game));
    const answer = otherGame ?? this.#term(question) ?? (isSure ? best : undefined);
    const nearest = ranked.filter((each) => each.answer !== answer && each.chance >= WORTH_A_LINK);
    return { answer, nearest: nearest.slice(0, MOST_LINKS).map((each) => each.answer), chance };
  }

  /** The glossary's entry, if all that is asked is what a word means. @param {string} question */
  #term(question) {
    const { terms, answers, meaningWords } = this.#book;
    const asking = new Set(wordsOf(meaningWords.join(" ")));
    /** @param {string} text */
    const subject = (text) => wordsOf(text).filter((word) => !asking.has(word)).join(" ");
    /** @param {string[]} texts */
    const names = (texts) => texts.map(subject).includes(subject(question));
    const term = terms.find((each) => names(each.names));
    // A rule says more about a bridge than the glossary does, and has a picture.
    return term && (answers.find(({ wordings }) => names(wordings)) ?? term);
  }
}
