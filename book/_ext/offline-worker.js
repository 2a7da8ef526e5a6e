// Serves the edition that offline.js has kept. The kept file comes before the network, so a poor
// connection costs no waiting, and no page is put together from two editions.
const ROOT = self.registration.scope;

/** An edition is whole once its manifest is in its cache, since that is stored last. */
async function keptEdition() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `));
  for (const name of names.reverse()) {
    if (await caches.match(`${ROOT}offline.json`, { cacheName: name })) return name;
  }
  return null;
}

async function serve(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const cacheName = await keptEdition();
  return (cacheName && (await caches.match(address, { cacheName }))) || fetch(request);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const wantsFresh = new URL(url).searchParams.has("fresh");
  if (method === "GET" && url.startsWith(ROOT) && !wantsFresh) {
    event.respondWith(serve(event.request));
  }
});
