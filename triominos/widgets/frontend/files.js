/** Hands things to the reader: files, pictures, links and paper. */

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
 * @param {string} caption for when the clipboard is closed to the page
 * @returns {Promise<boolean>} whether the link went to the clipboard
 */
export async function copyLink(caption) {
  try {
    await navigator.clipboard.writeText(location.href);
    return true;
  } catch {
    prompt(caption, location.href);
    return false;
  }
}
