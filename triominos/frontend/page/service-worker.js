/**
 * Keeps one whole edition on the device, in the languages that are read there.
 * A newer edition is saved beside it, and waits until the reader asks for it.
 */

/**
 * @typedef {{waitUntil: (work: Promise<unknown>) => void}} Extendable
 * @typedef {object} Scope what is used of a service worker's global scope, which the DOM's types lack
 * @property {{claim: () => Promise<void>, matchAll: (which: object) => Promise<{url: string}[]>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: Extendable & MessageEvent & Fetching) => void) => void} addEventListener
 * @typedef {{request: Request, respondWith: (response: Promise<Response>) => void}} Fetching
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const TOP = new URL(".", location.href).href;
const CACHE = `triominos-book:${TOP}`;
const FILES = new Map(BUILD.files.map((file) => [TOP + file.name, file]));
const LANGUAGES = new Set(BUILD.files.flatMap(({ language }) => language ?? []));

/** Two editions' files lie side by side. @param {BookFile} file */
const keyOf = ({ name, revision }) => TOP + name + (revision ? `?${revision}` : "");
/** Stored once a language is complete; offline.js looks for it too. @param {string} language */
const markOf = (language) => `${TOP}saved-${language}`;

/** Hosts serve `bridge.html` as `bridge` too. @param {string} address */
function fileAt(address) {
  const [path] = address.split(/[?#]/);
  return FILES.get(path) ?? FILES.get(`${path}index.html`) ?? FILES.get(`${path}.html`);
}

/**
 * Fails on a file of another edition, as on a host that is halfway through an update.
 * @param {BookFile} file
 */
async function fetchChecked({ name, revision, integrity }) {
  const response = await fetch(TOP + name, { integrity, cache: revision ? "no-cache" : "default" });
  const body = await response.blob();
  // Some hosts rewrite a page's links, so a page is known by its stamp and not by its hash.
  const isOurs = integrity || (await body.text()).includes(`stamp-${revision}`);
  if (!response.ok || !isOurs) throw new Error(`${name} is not of this edition.`);
  // A copy, because a browser refuses a stored page that came by a redirect.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/** @param {string} language */
async function save(language) {
  const cache = await caches.open(CACHE);
  for (const file of BUILD.files.filter((each) => (each.language ?? language) === language)) {
    if (!(await cache.match(keyOf(file)))) await cache.put(keyOf(file), await fetchChecked(file));
  }
  await cache.put(markOf(language), new Response());
}

async function install() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const language of LANGUAGES) {
    const isOpen = pages.some(({ url }) => fileAt(url)?.language === language);
    if (isOpen || (await caches.match(markOf(language)))) await save(language);
  }
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...BUILD.files.map(keyOf), ...[...LANGUAGES].map(markOf)]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  // Where release 0.1.0 kept the book.
  await caches.delete(`workbox-precache-v2-${TOP}`);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" && fileAt(event.request.url);
  if (!file) return;
  const saved = caches.match(keyOf(file), { cacheName: CACHE });
  event.respondWith(saved.then((response) => response ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  const { type, language } = event.data;
  /** @param {boolean} saved */
  const answer = (saved) => () => event.ports[0].postMessage(saved);
  if (type === "SKIP_WAITING") worker.skipWaiting();
  else event.waitUntil(save(language).then(answer(true), answer(false)));
});
