// Keeps a copy of the whole site, and serves it when there is no network.
//
// The files of two builds cannot be mixed, because each build has a folder of its own, such as
// game-5f3a09c2d1e7/. Only index.html chooses between builds. A page that is open during an update
// goes on with the build that it started with, so that build stays cached until it is closed.

// build.py writes this line at the top. `files` gives the hash of each file, by its path.
//   const BUILD = { folder: "game-5f3a09c2d1e7", page: "<!doctype html>…", files: {…} };

const { scope } = self.registration;
const CACHE = `${scope}${BUILD.folder}/`;
// How long to wait for a slow network before showing the page from this build.
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => {
  // If any file fails, so does the installation, and the previous build stays in use.
  event.waitUntil(cacheFiles().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  event.waitUntil(deleteUnusedBuilds(event.data));
  // Another site on the same host may have emptied the cache.
  if (event.data === CACHE) event.waitUntil(cacheFiles());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === "" || path === "index.html") event.respondWith(newestPage(request));
  else if (isHashed(path) || Object.hasOwn(BUILD.files, path)) {
    event.respondWith(fromAnyCache(path).then((cached) => cached ?? fetch(request)));
  }
});

/** Whether a path holds a hash of its contents, as "pyodide-07c41be9aa02/pyodide.js" does. */
const isHashed = (path) => /^(game|pyodide)-[0-9a-f]{12}\//.test(path);

const fromAnyCache = (path) => caches.match(path, { ignoreVary: true });

async function cacheFiles() {
  const cache = await caches.open(CACHE);
  const copies = Object.entries(BUILD.files).map(async ([path, integrity]) => {
    if (await cache.match(path, { ignoreVary: true })) return;
    // Pyodide is most of the site and seldom changes, so an earlier build usually has it.
    const earlier = isHashed(path) && (await fromAnyCache(path));
    await cache.put(path, earlier || (await fetch(path, { integrity, cache: "no-cache" })));
  });
  await Promise.all(copies);
}

/** The host's page, which may be of a newer build, or else this build's. */
async function newestPage(request) {
  const sent = await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => null),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (sent && sent.status < 400) return sent;
  return new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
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
