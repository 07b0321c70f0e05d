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

/** Snowball alone leaves "pak", "pakt" and "gepakt" apart, and "brug" and "bruggen". */
const tidyDutch = (/** @type {string} */ stem) =>
  stem
    .replace(/^ge(?=.{3,}[dt]$)/, "")
    .replace(/(?<=.{2}[^aeiou])[dt]$/, "")
    .replace(/([a-z])\1/g, "$1")
    .replace(/z$/, "s")
    .replace(/v$/, "f");

/** @type {Record<string, (word: string) => string>} */
const STEMMERS = { en: english, nl: (word) => tidyDutch(dutch(word)) };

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

const letters = (/** @type {string} */ word) => [...word].sort().join("");

export class Vocabulary {
  /** How often the book uses each word. @type {SearchableMap<number>} */
  #counts = new SearchableMap();
  /** By a phrase's stems, the terms that it stands for. @type {Map<string, string[]>} */
  #meanings = new Map();
  #longestPhrase = 1;
  #stem;
  #stems;
  #stopWords;

  /** @param {Language} language @param {string[]} texts all that the book says */
  constructor({ language, stopWords, wholeWords, synonyms }, texts) {
    const stem = STEMMERS[language] ?? String;
    this.#stem = (/** @type {string} */ word) => (wholeWords.includes(word) ? word : stem(word));
    this.#stopWords = new Set(stopWords);
    for (const [meaning, others] of Object.entries(synonyms)) {
      for (const phrase of others) {
        const stems = this.#stemsOf(phrase);
        this.#meanings.set(stems.join(" "), this.#stemsOf(meaning));
        this.#longestPhrase = Math.max(this.#longestPhrase, stems.length);
      }
    }
    const all = [...texts, ...stopWords, ...Object.entries(synonyms).flat(2)];
    for (const word of all.flatMap(wordsOf)) this.#counts.update(word, (count = 0) => count + 1);
    this.#stems = new Set([...this.#counts.keys()].map((word) => this.#stem(word)));
  }

  /** @param {string} text */
  terms(text) {
    const words = wordsOf(text).flatMap((word) => this.#known(word));
    const stems = words.map((word) => this.#stem(word));
    const terms = [];
    for (let at = 0; at < words.length;) {
      const { meaning, length } = this.#longestMeaning(stems.slice(at, at + this.#longestPhrase));
      const isStopWord = length === 1 && this.#stopWords.has(words[at]);
      if (!isStopWord) terms.push(...meaning);
      at += length;
    }
    return terms;
  }

  /** @param {string} text */
  #stemsOf(text) {
    return wordsOf(text).map((word) => this.#stem(word));
  }

  /** What the first of these stems stand for, and how many that takes. @param {string[]} stems */
  #longestMeaning(stems) {
    for (let length = stems.length; length > 0; length--) {
      const meaning = this.#meanings.get(stems.slice(0, length).join(" "));
      if (meaning) return { meaning, length };
    }
    return { meaning: [stems[0]], length: 1 };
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

  /** Two slips are allowed in a long word, or if they swap letters. @param {string} word @param {number} slips */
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
