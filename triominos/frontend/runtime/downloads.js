/** Fetches the runtime's files, and says how far they have got. */
import { XzReadableStream } from "xz-decompress";

const realFetch = fetch;
/** @type {Map<string, number>} the share of each file that has arrived */
const arrived = new Map();
/** @type {() => void} */
let report = () => {};
export let percent = 0;

/** @param {() => void} listener called when `percent` has gone up */
export function watchProgress(listener) {
  report = listener;
}

/** @type {(name: string, share: number) => void} */
function note(name, share) {
  arrived.set(name, share);
  let [done, all] = [0, 0];
  for (const [file, [, sent]] of Object.entries(BUILD.sizes)) {
    done += sent * (arrived.get(file) ?? 0);
    all += sent;
  }
  const now = Math.floor((100 * done) / all);
  if (now === percent) return;
  percent = now;
  report();
}

/** @type {(name: string, body: ReadableStream<Uint8Array>) => Promise<void>} */
async function count(name, body) {
  const [length] = BUILD.sizes[name];
  const reader = body.getReader();
  for (let seen = 0, chunk; (chunk = (await reader.read()).value); ) {
    note(name, (seen += chunk.length) / length);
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
  // From a copy, because the browser caches compiled code only for the response itself.
  const copy = !saved && name in BUILD.sizes && response.clone().body;
  // Whoever reads the response meets the same fault.
  if (copy) count(name, copy).catch(() => {});
  return response;
}

/** @param {string | URL} address */
export const bytes = async (address) => new Uint8Array(await (await download(address)).arrayBuffer());

/** @param {string} address of an `.xz` file */
export async function unpacked(address) {
  const body = /** @type {ReadableStream} */ ((await download(address)).body);
  return new Uint8Array(await new Response(new XzReadableStream(body)).arrayBuffer());
}
