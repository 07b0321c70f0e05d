/**
 * What a run shows; `site/runtime/in_browser/` makes these. Markup in them is the reader's, and not trusted.
 *
 * @typedef {{kind: "text" | "error", text: string}} Text
 * @typedef {{kind: "picture", html: string}} Picture
 * @typedef {{kind: "board", html: string, board: string}} Board
 * @typedef {{kind: "note", note: string, cell?: number, package?: string}} Note
 * @typedef {{kind: "moved", board: string, reply: Reply}} Moved a move made from Python
 * @typedef {Text | Picture | Board | Note} Output
 */
/** @import { Reply } from "../common/boundary.js" */
export {};
