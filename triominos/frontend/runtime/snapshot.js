/**
 * Python's memory just after it has started, kept so that later pages can skip the start.
 * It is only ever a short cut: any fault here means a normal start.
 */
const ADDRESS = new URL(`snapshot-${BUILD.snapshot}`, new URL("../../", import.meta.url));
// Books under different paths of one host each keep their own.
const CACHE = `triominos-snapshot:${new URL(".", ADDRESS).pathname}`;
const PIECE = 2 ** 20;

/** @returns {Promise<Response | undefined>} */
export async function recallSnapshot() {
  try {
    return await caches.match(ADDRESS, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/**
 * Handed over whole, it would hold up the reader's first tap.
 * @param {Uint8Array} memory
 */
function inPieces(memory) {
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      await new Promise((go) => setTimeout(go));
      stream.enqueue(memory.slice(at, (at += PIECE)));
      if (at >= memory.length) stream.close();
    },
  });
}

/** @param {Uint8Array} [memory] with none, the kept one is only thrown away */
export async function keepSnapshot(memory) {
  try {
    await caches.delete(CACHE);
    if (!memory) return;
    const cache = await caches.open(CACHE);
    await cache.put(ADDRESS, new Response(inPieces(memory)));
  } catch (error) {
    console.info("No snapshot was kept.", error);
  }
}
