// Keeps one export of a static site whole, for when the network is gone.
//
// The page and the days come from the network if it answers, so a new export is seen at once. Each
// export has a worker of its own, which takes over only when it holds all of that export's files.

/**
 * `wq site` writes this line. `files` has the integrity hash of each file that is named by its
 * contents, `dictionaries` their ids, and `dates` the published days of each kind of puzzle.
 * @type {{version: string, files: Record<string, string>, dictionaries: string[],
 *   dates: Record<string, string[]>}}
 */
const RELEASE = { version: "", files: {}, dictionaries: [], dates: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const OUR_CACHES = `wordquery ${ROOT} `; // other sites may share the host
const CACHE = OUR_CACHES + RELEASE.version;
const INDEX = "index.html";
const NAMED_BY_CONTENTS = /^(page-[0-9a-f]+\/|dictionaries\/[0-9a-f]+\.wq$)/;
const DAY = /^puzzles\/\w+\/[\d-]+\.json$/;
const MS_FOR_NETWORK = 3000;
const DAYS_KEPT_AROUND_TODAY = 7;
const MS_IN_DAY = 86_400_000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  if (path === "" || path === INDEX) {
    event.respondWith(newest(fetch(request, { cache: "no-cache" }), INDEX));
    event.waitUntil(keepDays().catch(() => {}));
  } else if (DAY.test(path)) {
    event.respondWith(newest(fetchDay(path), path));
  } else if (NAMED_BY_CONTENTS.test(path)) {
    event.respondWith(caches.match(path).then((kept) => kept ?? fetch(request)));
  }
});

/** If this fails, the last export's worker goes on, and the browser tries again at the next visit. */
async function install() {
  const index = await (await fetch(INDEX, { cache: "no-cache" })).text();
  if (!index.includes(RELEASE.version)) throw new Error("the host has another export's page");
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) =>
      cache.put(path, (await caches.match(path)) ?? (await fetchWhole(path, integrity))),
    ),
  );
  await keepDays();
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

/**
 * The browser's own cache saves a second download, but may hold a file from half an upload.
 * @param {string} path
 * @param {string} integrity
 */
function fetchWhole(path, integrity) {
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

/** The export before this one stays too, since a page of it may still be open. */
async function activate() {
  const others = (await caches.keys()).filter((n) => n.startsWith(OUR_CACHES) && n !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Returns the network's answer, unless it fails or is slow and we have a copy.
 * @param {Promise<Response>} asked
 * @param {string} path
 */
async function newest(asked, path) {
  const late = new Promise((resolve) => setTimeout(resolve, MS_FOR_NETWORK));
  const response = await Promise.race([asked.catch(() => {}), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(path, { cacheName: CACHE })) ?? asked;
}

/**
 * Keeps the day only if it is of one of this export's dictionaries.
 * @param {string} path
 */
async function fetchDay(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const day = await response
    .clone()
    .json()
    .catch(() => null);
  const cache = await caches.open(CACHE);
  if (RELEASE.dictionaries.includes(day?.dictionary))
    await cache.put(path, response.clone()).catch(() => {}); // a full disk must not stop the game
  else if (response.status === 404) await cache.delete(path);
  return response;
}

async function keepDays() {
  const cache = await caches.open(CACHE);
  const isNear = (date = "") =>
    Math.abs(Date.parse(date) - Date.now()) <= (DAYS_KEPT_AROUND_TODAY + 1) * MS_IN_DAY;
  const paths = Object.entries(RELEASE.dates).flatMap(([kind, dates]) =>
    dates.filter(isNear).map((date) => `puzzles/${kind}/${date}.json`),
  );
  await Promise.all(paths.map(async (path) => (await cache.match(path)) ?? fetchDay(path)));
}
