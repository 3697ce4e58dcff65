// Keeps a copy of the whole site, and serves it when there is no network.
//
// The files of two builds cannot be mixed, because each build has a folder of its own, such as
// game-5f3a09c2d1e7/. Only index.html chooses between builds. A page that is open during an update
// goes on with the build that it started with, so that build stays cached until it is closed.

// build.py writes this line at the top, and the same data to build.json in the build's folder.
// `files` gives the hash of each file, by its path.
//   const BUILD = { folder: "game-5f3a09c2d1e7", page: "<!doctype html>…", files: {…} };

const { scope } = self.registration;
const cacheOf = ({ folder }) => `${scope}${folder}/`;
const CACHE = cacheOf(BUILD);
// How long to wait for a slow network before showing the page from this build: for the host's
// page, and then for the files of a newer build.
const PAGE_PATIENCE_MS = 3000;
const FILES_PATIENCE_MS = 8000;

self.addEventListener("install", (event) => {
  // If any file fails, so does the installation, and the previous build stays in use.
  event.waitUntil(cacheFiles(BUILD).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page names its build, and is told whether the site would load with no network.
self.addEventListener("message", (event) => {
  event.waitUntil(deleteUnusedBuilds(event.data));
  // Another site on the same host may have emptied the cache.
  const isWhole = succeeds(cacheFiles(BUILD));
  event.waitUntil(isWhole.then((answer) => event.source.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === "" || path === "index.html") event.respondWith(newestPage(event));
  else if (isHashed(path) || Object.hasOwn(BUILD.files, path)) {
    event.respondWith(fromAnyCache(path).then((cached) => cached ?? fetch(request)));
  }
});

/** Whether a path holds a hash of its contents, as "pyodide-07c41be9aa02/pyodide.js" does. */
const isHashed = (path) => /^(game|pyodide)-[0-9a-f]{12}\//.test(path);

const fromAnyCache = (path) => caches.match(path, { ignoreVary: true });

const succeeds = (promise) => promise.then(() => true).catch(() => false);

/** What a promise gives in time, or else undefined. */
const within = (milliseconds, promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds))]);

async function cacheFiles(build) {
  const cache = await caches.open(cacheOf(build));
  const copies = Object.entries(build.files).map(async ([path, integrity]) => {
    if (await cache.match(path, { ignoreVary: true })) return;
    // Pyodide is most of the site and seldom changes, so an earlier build usually has it.
    const earlier = isHashed(path) && (await fromAnyCache(path));
    await cache.put(path, earlier || (await fetch(path, { integrity, cache: "no-cache" })));
  });
  await Promise.all(copies);
}

/** The host's page if every file of its build can be had, or else this build's page. */
async function newestPage(event) {
  const request = fetch(event.request, { cache: "no-cache" }).catch(() => null);
  const sent = await within(PAGE_PATIENCE_MS, request);
  if (sent && sent.status < 400) {
    const isWhole = succeeds(cacheBuildOf(sent.clone()));
    event.waitUntil(isWhole);
    if (await within(FILES_PATIENCE_MS, isWhole)) return sent;
  }
  return new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function cacheBuildOf(page) {
  // A page that names no build is a redirect, or whatever has replaced the game.
  const [folder] = (await page.text()).match(/game-[0-9a-f]{12}/) ?? [];
  if (!folder || folder === BUILD.folder) return;
  await cacheFiles(await (await fetch(`${folder}/build.json`)).json());
}

/** If only one page is open, delete every build except its build and this one. */
async function deleteUnusedBuilds(inUse) {
  const names = await caches.keys();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const isUnused = (name) => name.startsWith(`${scope}game-`) && name !== CACHE && name !== inUse;
  await Promise.all(names.filter(isUnused).map((name) => caches.delete(name)));
}
