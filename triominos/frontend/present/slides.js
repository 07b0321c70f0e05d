/** Cuts a page into slides: each board with the prose before it, under its section's heading. */
import { all, one } from "../common/dom.js";

/** @typedef {{parts: Element[], board: HTMLElement | null}} Slide */

/**
 * @param {HTMLElement} section
 * @returns {Slide[]}
 */
function slidesIn(section) {
  const headings = all(section, ":scope > :is(h1, h2, h3)");
  /** @type {Slide[]} */
  const slides = [];
  /** @type {HTMLElement[]} */
  let prose = [];
  for (const part of all(section, ":scope > :not(section, h1, h2, h3, span, a)")) {
    if (!part.matches(".cell")) {
      if (part.textContent?.trim()) prose.push(part);
    } else if (one(part, ".cell_output")) {
      const board = one(part, "[data-activity]");
      if (!one(part, "[data-no-slide]")) slides.push({ parts: [...headings, ...prose, part], board });
      prose = [];
    }
  }
  // What follows a board may give its answer away, so it gets a slide of its own.
  const saysMore = prose.length && !slides.some(({ board }) => board && one(board, "[data-steps]"));
  return saysMore ? [...slides, { parts: [...headings, ...prose], board: null }] : slides;
}

export const slidesOfPage = () => all(document.body, "article section").flatMap(slidesIn);

/**
 * Where a slide's activity stands; see activities/core/slides.py.
 * @param {Slide} slide
 */
export function stepsOf({ board }) {
  const mark = (board && one(board, "[data-steps]"))?.dataset ?? {};
  return { step: Number(mark.step ?? 0), steps: Number(mark.steps ?? 0), concealed: mark.concealed !== undefined };
}
