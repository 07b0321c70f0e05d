/** Files to and from the reader. */

// Room for a byte-order mark and half a letter, neither of which reaches Python.
const PAST_THE_LIMIT = 8;

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./types.js").Rescued} rescued */
export function downloadRescued({ name, text }) {
  download(`triominos-${name.replaceAll(":", "-")}.txt`, new Blob([text], { type: "text/plain" }));
}

/**
 * As a PNG, because phones and chat apps seldom show an SVG.
 * @param {string} name
 * @param {string} svg
 */
export async function downloadPicture(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * 2, image.height * 2);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(name, await canvas.convertToBlob());
}

/**
 * Of a file that is too big, only enough is read for Python to refuse it.
 * @param {Blob} file
 * @param {number} limit in bytes
 * @throws {TypeError} if it is not UTF-8
 */
export async function readText(file, limit) {
  const part = file.slice(0, limit + PAST_THE_LIMIT);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return decoder.decode(await part.arrayBuffer(), { stream: part.size < file.size });
}
