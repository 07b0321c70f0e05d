/** Turns text into the terms that are searched. Answers and questions both come through here. */
import { stemmer as dutch } from "@orama/stemmers/dutch";
import { stemmer as english } from "@orama/stemmers/english";
import SearchableMap from "minisearch/SearchableMap";

/**
 * @typedef {object} Language
 * @property {string} language
 * @property {string[]} stopWords
 * @property {string[]} wholeWords that stemming would confuse with another word
 * @property {Record<string, string[]>} synonyms by word, the other ways to say it
 */

/** @typedef {{head: string[], tail: string[], meaning: string[]}} Phrase stems, round its gap */

/** Snowball alone leaves "pak", "pakt" and "gepakt" apart, and "ronde" and "rondes". */
const tidyDutch = (/** @type {string} */ stem) =>
  stem
    .replace(/(?<=.{3})es$/, "")
    .replace(/^ge(?=.{3,}[dt]$)/, "")
    .replace(/(?<=.{2}[^aeiou])[dt]$/, "")
    .replace(/([a-w])\1/g, "$1")
    .replace(/z$/, "s")
    .replace(/v$/, "f");

const DUTCH_DIMINUTIVE = /(?<=.{3})(etje|tje|je)s?$/;

/** @type {Record<string, (word: string) => string>} */
const STEMMERS = {
  en: english,
  nl: (word) => tidyDutch(dutch(word.replace(DUTCH_DIMINUTIVE, ""))),
};

/** In a phrase such as "take … back", this stands for a few words or none. */
const GAP = "…";
const GAPS = [0, 1, 2, 3, 4];
const SHORTEST_PART = 3;
const SHORTEST_TYPO = 4;
const LONG_WORD = 8;

/** Lower case and without accents. A tile such as 0-0-0 is one word. @param {string} text */
function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’`]/gu, "");
  return plain.match(/\d-\d-\d|\d+|\p{L}+/gu) ?? [];
}

const lengthOf = (/** @type {Phrase} */ { head, tail }) => head.length + tail.length;
const letters = (/** @type {string} */ word) => [...word].sort().join("");

export class Vocabulary {
  /** How often the book uses each word. @type {SearchableMap<number>} */
  #counts = new SearchableMap();
  /** By their first stem, the longest first. @type {Map<string, Phrase[]>} */
  #phrases = new Map();
  #stem;
  #stems;
  #stopWords;

  /** @param {Language} language @param {string[]} texts all that the book says */
  constructor({ language, stopWords, wholeWords, synonyms }, texts) {
    const stem = STEMMERS[language] ?? String;
    this.#stem = (/** @type {string} */ word) =>
      wholeWords.includes(word) ? `"${word}"` : stem(word);
    this.#stopWords = new Set(stopWords);
    const phrases = Object.entries(synonyms).flatMap(([meaning, others]) =>
      others.map((other) => {
        const [head, tail = []] = other.split(GAP).map((part) => this.#stemsOf(part));
        return { head, tail, meaning: this.#stemsOf(meaning) };
      }),
    );
    for (const phrase of phrases.sort((a, b) => lengthOf(b) - lengthOf(a))) {
      this.#phrases.set(phrase.head[0], [...(this.#phrases.get(phrase.head[0]) ?? []), phrase]);
    }
    const all = [...texts, ...stopWords, ...Object.entries(synonyms).flat(2)];
    for (const word of all.flatMap(wordsOf)) this.#counts.update(word, (count = 0) => count + 1);
    this.#stems = new Set([...this.#counts.keys()].map((word) => this.#stem(word)));
  }

  /** @param {string} text */
  terms(text) {
    return text.split(/[.?!;:,]/).flatMap((clause) => {
      const words = wordsOf(clause).flatMap((word) => this.#known(word));
      const rest = words.map((word) => ({ word, stem: this.#stem(word) }));
      const terms = [];
      while (rest.length) terms.push(...this.#takeTerms(rest));
      return terms;
    });
  }

  /** @param {string} text */
  #stemsOf(text) {
    return wordsOf(text).map((word) => this.#stem(word));
  }

  /**
   * Takes the first word or phrase away, and gives its terms.
   * @param {{word: string, stem: string}[]} rest
   */
  #takeTerms(rest) {
    const isAt = (/** @type {string[]} */ stems, /** @type {number} */ at) =>
      stems.every((stem, offset) => rest[at + offset]?.stem === stem);
    const isStopWord = this.#stopWords.has(rest[0].word);
    for (const phrase of this.#phrases.get(rest[0].stem) ?? []) {
      const { head, tail, meaning } = phrase;
      const gap = GAPS.find((words) => isAt(tail, head.length + words));
      if (!isAt(head, 0) || gap === undefined || (isStopWord && lengthOf(phrase) === 1)) continue;
      rest.splice(head.length + gap, tail.length);
      rest.splice(0, head.length);
      return meaning;
    }
    const [{ stem }] = rest.splice(0, 1);
    return isStopWord ? [] : [stem];
  }

  /** The word itself if the book has it, or else what was probably meant. @param {string} word */
  #known(word) {
    if (this.#has(word) || /\d/.test(word)) return [word];
    return (
      this.#corrected(word, 1) ??
      this.#parts(word) ??
      this.#completed(word) ??
      this.#corrected(word, 2) ?? [word]
    );
  }

  /** @param {string} word */
  #has(word) {
    return this.#stems.has(this.#stem(word));
  }

  /**
   * Two slips are allowed in a long word, or if they swap letters.
   * @param {string} word @param {number} slips
   */
  #corrected(word, slips) {
    if (word.length < SHORTEST_TYPO) return undefined;
    const isLikely = (/** @type {string} */ other) =>
      word.length >= LONG_WORD ||
      letters(other) === letters(word) ||
      (slips === 1 && other[0] === word[0]);
    return this.#commonest([...this.#counts.fuzzyGet(word, slips).keys()].filter(isLikely));
  }

  /** A compound, such as "brugbonus" or "openingssteen". @param {string} word */
  #parts(word) {
    for (let cut = word.length - SHORTEST_PART; cut >= SHORTEST_PART; cut--) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (parts.every((part) => this.#has(part))) return parts;
    }
    return undefined;
  }

  /** A word that is still being typed. @param {string} word */
  #completed(word) {
    if (word.length < SHORTEST_PART) return undefined;
    return this.#commonest([...this.#counts.atPrefix(word).keys()]);
  }

  /** @param {string[]} words */
  #commonest(words) {
    const count = (/** @type {string} */ word) => this.#counts.get(word) ?? 0;
    return words.length ? words.sort((a, b) => count(b) - count(a)).slice(0, 1) : undefined;
  }
}
