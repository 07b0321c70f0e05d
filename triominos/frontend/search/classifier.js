/** Softmax regression on TF-IDF vectors. It learns in the page, as its weights would be megabytes. */
/** @import { Features } from "./features.js" */

/** @typedef {{rows: number[], values: number[]}} Vector `rows` are offsets into the weights */

const PASSES = 3;
const STEP = 6;
const TOO_SMALL_TO_LEARN = 0.002;
// Any prime larger than the number of examples visits them all, in a mixed and repeatable order.
const STRIDE = 104_729;
const EXAMPLES_AT_A_TIME = 250;

/** Learning takes a phone a second or more, during which the reader is typing. */
const letThePageRespond = () => new Promise((done) => setTimeout(done));

export class Classifier {
  /** @type {Map<string, {row: number, examples: number}>} */
  #known = new Map();
  #examples = 0;
  #classes = 0;
  #weights = new Float32Array();

  /**
   * @param {string[][]} byClass the examples of each
   * @param {(text: string) => Features} read
   */
  async train(byClass, read) {
    /** @type {{features: Features, right: number, vector?: Vector}[]} */
    const examples = [];
    this.#classes = byClass.length;
    for (const [right, texts] of byClass.entries()) {
      examples.push(...texts.map((text) => ({ features: this.#count(read(text)), right })));
      await letThePageRespond();
    }
    this.#weights = new Float32Array(this.#known.size * this.#classes);
    for (let step = 0; step < PASSES * examples.length; step++) {
      const example = examples[(step * STRIDE) % examples.length];
      this.#learn((example.vector ??= this.#vector(example.features)), example.right);
      if (step % EXAMPLES_AT_A_TIME === 0) await letThePageRespond();
    }
  }

  /** @param {Features} features */
  #count(features) {
    this.#examples++;
    for (const feature of features.keys()) {
      const known = this.#known.get(feature);
      if (known) known.examples++;
      else this.#known.set(feature, { row: this.#known.size * this.#classes, examples: 1 });
    }
    return features;
  }

  /** The chance of each class. @param {Features} features */
  chances(features) {
    return this.#chances(this.#vector(features));
  }

  /**
   * Unknown features count towards the length, so a strange question gets no confident answer.
   * @param {Features} features
   * @returns {Vector}
   */
  #vector(features) {
    const [rows, values] = /** @type {number[][]} */ ([[], []]);
    let squares = 0;
    for (const [feature, weight] of features) {
      const known = this.#known.get(feature);
      const value = weight * Math.log(1 + this.#examples / (known?.examples ?? 1));
      squares += value ** 2;
      if (!known) continue;
      rows.push(known.row);
      values.push(value);
    }
    return { rows, values: values.map((value) => value / Math.sqrt(squares)) };
  }

  /** @param {Vector} vector */
  #chances({ rows, values }) {
    const [scores, weights] = [new Float64Array(this.#classes), this.#weights];
    for (let at = 0; at < rows.length; at++) {
      const [row, value] = [rows[at], values[at]];
      for (let each = 0; each < scores.length; each++) scores[each] += weights[row + each] * value;
    }
    const odds = scores.map(Math.exp);
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  }

  /** @param {Vector} vector @param {number} right */
  #learn(vector, right) {
    const { rows, values } = vector;
    this.#chances(vector).forEach((chance, each) => {
      const error = Number(each === right) - chance;
      if (Math.abs(error) < TOO_SMALL_TO_LEARN) return;
      for (let at = 0; at < rows.length; at++) this.#weights[rows[at] + each] += STEP * error * values[at];
    });
  }
}
