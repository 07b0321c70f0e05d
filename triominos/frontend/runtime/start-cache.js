/**
 * What a first start has worked out, kept so that later pages can skip that work: the unpacked
 * WebAssembly and library, and a snapshot of Python's memory. Any fault here means a normal start.
 * @typedef {"wasm" | "zip" | "snapshot"} Part
 */
const BOOK = new URL("../../", import.meta.url);
// Books under different paths of one host each keep their own.
const CACHE = `triominos-snapshot:${BOOK.pathname}`;
const PIECE = 2 ** 20;

/** @param {Part} part */
const addressOf = (part) => new URL(`${part}-${BUILD.snapshot}`, BOOK);

/**
 * @param {Part} part
 * @returns {Promise<Response | undefined>}
 */
export async function recall(part) {
  try {
    return await caches.match(addressOf(part), { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/**
 * Handed over whole, it would hold up the reader's first tap.
 * @param {Uint8Array} memory
 */
export function inPieces(memory) {
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      await new Promise((go) => setTimeout(go));
      stream.enqueue(memory.slice(at, (at += PIECE)));
      if (at >= memory.length) stream.close();
    },
  });
}

/**
 * Also throws away what earlier editions kept.
 * @param {Part} part
 * @param {Response} [content] with none, the kept one is only thrown away
 */
export async function keep(part, content) {
  try {
    const cache = await caches.open(CACHE);
    const earlier = (await cache.keys()).filter(({ url }) => !url.endsWith(BUILD.snapshot));
    await Promise.all([...earlier, addressOf(part)].map((address) => cache.delete(address)));
    if (content) await cache.put(addressOf(part), content);
  } catch (error) {
    console.info(`No ${part} was kept.`, error);
  }
}
