/** Fetches the runtime's files, and says how far they have got. */
import { XzReadableStream } from "xz-decompress";

const realFetch = fetch;
const ALL_BYTES = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
/** @type {() => void} */
let report = () => {};
let arrived = 0;
export let percent = 0;

/** @param {() => void} listener called when `percent` has gone up */
export function watchProgress(listener) {
  report = listener;
}

/** @param {ReadableStream<Uint8Array>} body */
async function count(body) {
  const reader = body.getReader();
  for (let chunk; (chunk = (await reader.read()).value); ) {
    const now = Math.floor((100 * (arrived += chunk.length)) / ALL_BYTES);
    if (now === percent) continue;
    percent = now;
    report();
  }
}

/** @param {string | URL} address relative to this script */
export async function download(address) {
  const url = new URL(address, import.meta.url);
  // Once the book is saved for offline use, this is quicker than asking the service worker.
  const saved = await self.caches?.match(url).catch(() => undefined);
  const response = saved ?? (await realFetch(url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const name = url.pathname.split("/").pop() ?? "";
  // From a copy, because the files are unpacked one at a time.
  const copy = !saved && name in BUILD.sizes && response.clone().body;
  // Whoever reads the response meets the same fault.
  if (copy) count(copy).catch(() => {});
  return response;
}

/** @param {string | URL} address */
export const bytes = async (address) => new Uint8Array(await (await download(address)).arrayBuffer());

/** @param {string} address of an `.xz` file */
export async function unpacking(address) {
  return new XzReadableStream(/** @type {ReadableStream} */ ((await download(address)).body));
}

/** @param {string} address of an `.xz` file */
export async function unpacked(address) {
  return new Uint8Array(await new Response(await unpacking(address)).arrayBuffer());
}
