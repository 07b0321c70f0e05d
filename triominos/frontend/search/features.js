/** Turns a question into what the classifier weighs. Nothing here depends on the language. */

/** @typedef {Map<string, number>} Features each with its weight */

// Pieces of a word let "drawing", "draws" and a mistyped "drwaing" count for one another.
const PIECE = 4;
const STEM = 5;
const WEIGHTS = { word: 0.5, pieces: 1.3, neighbours: 0.7, idea: 1.3, twoIdeas: 0.6 };
const GAMES_NAME = /\btri[\s-]?(d?om+|m)[iy]n+[a-z]*\b/g;

/**
 * Lower case, without accents, and without the game's name, however spelt.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const letters = text.normalize("NFKD").toLowerCase().replaceAll("ß", "ss").replace(/\p{M}/gu, "");
  return (
    letters
      .replace(GAMES_NAME, " ")
      .replace(/(?<=\p{L})['’`](?=\p{L}{1,2}\b)/gu, "")
      .replace(/\b([1-6])[\s-]?\1[\s-]?\1\b/g, "555")
      .replace(/\b0[\s-]0[\s-]0\b/g, "000")
      .match(/\d+|\p{L}+/gu) ?? []
  );
}

/** @param {string} word */
function piecesOf(word) {
  const marked = `<${word}>`;
  return Array.from({ length: marked.length - PIECE + 1 }, (_, at) => marked.slice(at, at + PIECE));
}

/**
 * @param {Record<string, string[]>} synonyms the other ways to say each idea
 * @returns {(question: string) => Features}
 */
export function featureReader(synonyms) {
  /** A longer word may have an ending, and … stands for a few words. @param {string} phrase */
  const pattern = (phrase) =>
    phrase
      .split("…")
      .map((part) => wordsOf(part).map((word) => (word.length > 3 ? `${word}\\S{0,3}` : word)))
      .map((words) => words.join(" "))
      .join("(?: \\S+){0,4} ");
  const ideas = Object.entries(synonyms).map(([idea, others]) => ({
    names: idea.split(" "),
    said: new RegExp(` (?:${[idea, ...others].map(pattern).join("|")}) `),
  }));

  return (question) => {
    const words = wordsOf(question);
    /** @type {Features} */
    const features = new Map();
    words.forEach((word, at) => {
      features.set(`w ${word}`, WEIGHTS.word);
      const pieces = /\d/.test(word) ? [] : piecesOf(word);
      for (const piece of pieces) features.set(piece, WEIGHTS.pieces / Math.sqrt(pieces.length));
      if (at) features.set(`n ${words[at - 1].slice(0, STEM)} ${word.slice(0, STEM)}`, WEIGHTS.neighbours);
    });
    const text = ` ${words.join(" ")} `;
    const named = [...new Set(ideas.flatMap(({ names, said }) => (said.test(text) ? names : [])))].sort();
    named.forEach((idea, at) => {
      features.set(`i ${idea}`, WEIGHTS.idea);
      for (const other of named.slice(0, at)) features.set(`p ${other} ${idea}`, WEIGHTS.twoIdeas);
    });
    return features;
  };
}
