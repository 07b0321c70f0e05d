/** Finds the best answers to a question. It needs no page, so the tests run it in Node. */
import MiniSearch from "minisearch";
import { Vocabulary } from "./vocabulary.js";

/**
 * @typedef {object} Answer as in answers.py
 * @property {keyof typeof WEIGHTS} kind
 * @property {string} link
 * @property {string} page
 * @property {string} title
 * @property {string[]} sentences
 * @property {string} lead
 * @property {string} label
 * @property {string} rule_set
 * @property {string[]} about
 */

const WEIGHTS = {
  verdict: 1,
  rule: 1,
  introduction: 0.85,
  ruling: 0.8,
  term: 0.8,
  other_rule: 0.45,
  section: 0.7,
  paragraph: 0.6,
  aside: 0.4,
};
/** Answers are short: that a term occurs matters far more than how often, or among how many. */
const BM25 = { k: 1, b: 0.2, d: 0 };
const PAIR = 0.5;
const EVERYDAY_WORD = 0.6;
/** What an answer gains when one of its headings is the very question. */
const HEADING = 1.5;
/** Another rule set's clause comes first only if the question has this much of its name. */
const NAMED = { share: 1 / 3, weight: 1.2 };
const WITHOUT_THE_AMOUNT = 0.6;
const MOST_ANSWERS = 6;
/** Answers that score less than this share of the best one's score are left out. */
const WEAKEST = 0.35;
const LONGEST_QUESTION = 200;
/** The characters that an answer may take: a sentence or two, or a few very short ones. */
const ROOM = 170;
/** A short answer this brief, such as "Yes.", is always followed by a sentence more. */
const BRIEF = 60;

const headingsOf = (/** @type {Answer} */ answer) => [answer.title, ...answer.about];
const textOf = (/** @type {Answer} */ answer) => [answer.lead, ...answer.sentences].join(" ");
const numbersIn = (/** @type {string} */ text) => text.match(/\d+/g)?.length ?? 0;

/** From each sentence on, as many as there is room for. @param {string[]} sentences */
function runs(sentences) {
  return sentences.map((first, at) => {
    const run = [first];
    for (const next of sentences.slice(at + 1)) {
      if ([...run, next].join(" ").length > ROOM) break;
      run.push(next);
    }
    return run;
  });
}

/** Neighbours make a term too, such as "double hexagon". @param {string[]} terms */
const withPairs = (terms) => [
  ...terms,
  ...terms.slice(1).map((term, at) => `${terms[at]} ${term}`),
];

export class SearchIndex {
  #answers;
  #vocabulary;
  #amountTerms;
  #gameTerms;
  #index;
  /** @type {Map<string, number>} */
  #rarities = new Map();

  /** @param {import("./vocabulary.js").Language & {amountWords: string[], answers: Answer[]}} book */
  constructor(book) {
    this.#answers = book.answers;
    this.#vocabulary = new Vocabulary(
      book,
      book.answers.flatMap((answer) => [...headingsOf(answer), textOf(answer)]),
    );
    this.#amountTerms = this.#vocabulary.terms(book.amountWords.join(" "));
    this.#gameTerms = new Set(this.#vocabulary.terms(Object.keys(book.synonyms).join(",")));
    this.#index = new MiniSearch({
      fields: ["text"],
      tokenize: (text) => [...new Set(withPairs(this.#vocabulary.terms(text)))],
      searchOptions: { bm25: BM25, boostTerm: (term) => this.#importance(term) },
    });
    // One field, so that a term is as rare in a heading as it is in the book.
    this.#index.addAll(
      book.answers.map((answer, id) => ({
        id,
        text: [...headingsOf(answer), textOf(answer), answer.page].join(". "),
      })),
    );
  }

  /** Best first, each cut down to the sentences that matter. @param {string} typed */
  find(typed) {
    const question = typed.slice(0, LONGEST_QUESTION);
    const asked = new Set(this.#vocabulary.terms(question));
    const ranked = this.#index
      .search(question)
      .map(({ id, score, queryTerms }) => {
        const answer = this.#answers[id];
        // MiniSearch multiplies by the number of terms found, however common they are.
        return { answer, score: (score / queryTerms.length) * this.#fit(answer, asked) };
      })
      .sort((a, b) => b.score - a.score);
    return ranked
      .filter(({ score }) => score >= ranked[0].score * WEAKEST)
      .map(({ answer }) => answer)
      .filter((answer, at, answers) => answers.findIndex(({ link }) => link === answer.link) === at)
      .slice(0, MOST_ANSWERS)
      .map((answer) => ({ ...answer, sentences: this.#excerpt(answer, asked) }));
  }

  /** @param {Answer} answer @param {Set<string>} asked */
  #fit(answer, asked) {
    const heading = Math.max(...headingsOf(answer).map((each) => this.#likeness(each, asked)));
    const weight = this.#isNamed(answer.rule_set, asked) ? NAMED.weight : WEIGHTS[answer.kind];
    const lacksAmount = this.#wantsAmount(asked) && !numbersIn(textOf(answer));
    return weight * (1 + HEADING * heading) * (lacksAmount ? WITHOUT_THE_AMOUNT : 1);
  }

  /**
   * From 0 to 1: how much of the heading was asked, and how much of the question it holds.
   * @param {string} heading @param {Set<string>} asked
   */
  #likeness(heading, asked) {
    const terms = [...new Set(this.#vocabulary.terms(heading))];
    const shared = this.#weigh(terms.filter((term) => asked.has(term)));
    return shared && (2 * shared) / (this.#weigh(terms) + this.#weigh([...asked]));
  }

  /** @param {string} name @param {Set<string>} asked */
  #isNamed(name, asked) {
    const terms = this.#vocabulary.terms(name);
    return this.#weigh(terms.filter((term) => asked.has(term))) > NAMED.share * this.#weigh(terms);
  }

  /** @param {string[]} terms */
  #weigh(terms) {
    return terms.reduce((sum, term) => sum + this.#rarity(term) * this.#importance(term), 0);
  }

  /** In so short a book "only" is as rare as "bridge", but says less. @param {string} term */
  #importance(term) {
    if (term.includes(" ")) return PAIR;
    return this.#gameTerms.has(term) || /\d/.test(term) ? 1 : EVERYDAY_WORD;
  }

  /** @param {string} term */
  #rarity(term) {
    if (!this.#rarities.has(term)) {
      const holders = this.#index.search(term, { tokenize: () => [term] }).length;
      this.#rarities.set(term, holders && Math.log(1 + this.#answers.length / holders));
    }
    return this.#rarities.get(term) ?? 0;
  }

  /**
   * The run of sentences that adds most to the title and the lead.
   * @param {Answer} answer @param {Set<string>} asked
   */
  #excerpt({ title, lead, sentences }, asked) {
    const said = new Set(this.#vocabulary.terms(`${title} ${lead}`));
    const wantsAmount = this.#wantsAmount(asked) && !numbersIn(lead);
    const choices = lead ? sentences.map((sentence) => [sentence]) : runs(sentences);
    const excerpts = choices.map((excerpt) => {
      const text = excerpt.join(" ");
      const terms = new Set(this.#vocabulary.terms(text));
      const news = [...asked].filter((term) => terms.has(term) && !said.has(term)).length;
      return { excerpt, worth: wantsAmount ? news + numbersIn(text) : news };
    });
    const [best] = excerpts.sort((a, b) => b.worth - a.worth);
    return best && (best.worth || lead.length < BRIEF) ? best.excerpt : [];
  }

  /** @param {Set<string>} asked */
  #wantsAmount(asked) {
    return this.#amountTerms.some((term) => asked.has(term));
  }
}
