/**
 * Python's memory just after it has started, kept so that later pages can skip the start.
 * It is only ever a short cut: any fault here means a normal start.
 */
const ADDRESS = new URL(`snapshot-${BUILD.snapshot}`, new URL("../../", import.meta.url));
// Books under different paths of one host each keep their own.
const CACHE = `triominos-snapshot:${new URL(".", ADDRESS).pathname}`;

/** @returns {Promise<Response | undefined>} */
export async function recallSnapshot() {
  try {
    return await caches.match(ADDRESS, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} [memory] with none, the kept one is only thrown away */
export async function keepSnapshot(memory) {
  try {
    await caches.delete(CACHE);
    if (!memory) return;
    const cache = await caches.open(CACHE);
    await cache.put(ADDRESS, new Response(/** @type {BodyInit} */ (memory)));
  } catch (error) {
    console.info("No snapshot was kept.", error);
  }
}
