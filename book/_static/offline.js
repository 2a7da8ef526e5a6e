// The control that keeps the book and its Python in the browser. Each edition has a cache of its
// own, and replaces the last only when it is whole. Drafts are in local storage, which this never
// touches.
(() => {
  const ROOT = new URL("..", document.currentScript.src).href;
  const MANIFEST = "offline.json";
  const AT_ONCE = 6;
  const cacheName = ({ edition }) => `${ROOT} ${edition}`;

  async function checksum(blob) {
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  async function download(path, sum) {
    const response = await fetch(`${ROOT}${path}?fresh=${sum ?? Date.now()}`, {
      cache: "no-store",
    });
    if (!response.ok) throw new Error(`${path} is missing`);
    const blob = await response.blob();
    if (sum && !(await checksum(blob)).startsWith(sum))
      throw new Error(`${path} was changed on its way here`);
    // A copy, since a response that was redirected cannot be served as a page.
    const type = response.headers.get("Content-Type") ?? "";
    return new Response(blob, { headers: { "Content-Type": type } });
  }

  const published = async () => (await download(MANIFEST)).json();
  const kept = async () => (await caches.match(ROOT + MANIFEST))?.json();

  const editions = async () => (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `));

  async function dropAllBut(name) {
    for (const other of await editions()) if (other !== name) await caches.delete(other);
  }

  /** Fill an edition's cache. What an older one has, or an earlier try left, is not fetched again. */
  async function store(manifest, onProgress) {
    const [cache, old] = [await caches.open(cacheName(manifest)), await kept()];
    const waiting = Object.entries(manifest.files);
    const total = waiting.reduce((sum, [, file]) => sum + file.bytes, 0);
    let done = 0;
    async function work() {
      while (waiting.length) {
        const [path, { bytes, sum }] = waiting.pop();
        const same = old?.files[path]?.sum === sum;
        const source = { cacheName: cacheName(same ? old : manifest) };
        const found = await caches.match(ROOT + path, source);
        await cache.put(ROOT + path, found ?? (await download(path, sum)));
        done += bytes;
        onProgress(`${Math.floor((100 * done) / total)}% of ${Math.round(total / 1e6)} MB`);
      }
    }
    const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    const failure = results.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
    await cache.put(ROOT + MANIFEST, Response.json(manifest));
    await dropAllBut(cacheName(manifest));
  }

  const [box, button, status] = ["div", "button", "p"].map((tag) => document.createElement(tag));

  function show(manifest, message) {
    button.textContent = manifest ? "Remove the offline copy" : "Keep the book offline";
    button.onclick = () => inTurn(manifest ? remove : keep);
    status.textContent = message;
  }

  async function keep() {
    const manifest = await published();
    await caches.open(cacheName(manifest)); // From now on, the next page goes on with the work.
    await navigator.serviceWorker.register(`${ROOT}offline-worker.js`);
    await navigator.serviceWorker.ready;
    navigator.storage?.persist?.();
    await store(manifest, (progress) => show(null, `Saving: ${progress}`));
    show(manifest, describe(manifest));
  }

  async function remove() {
    await dropAllBut(null);
    const registration = await navigator.serviceWorker.getRegistration(ROOT);
    if (registration?.scope === ROOT) await registration.unregister();
    show(null, "Removed. Your drafts are still here.");
  }

  async function renew(old) {
    const manifest = await published();
    if (manifest.edition === old.edition) return;
    await store(manifest, () => {});
    show(manifest, "A newer edition is kept. Reload the page to read it.");
  }

  const describe = ({ hasPython }) =>
    hasPython
      ? "The book and its Python work without a network."
      : "The pages are kept. On this site, formulas and exercises still need a network.";

  /** One tab at a time may change the caches. */
  const locked = (task) => navigator.locks.request(ROOT, task);

  async function inTurn(task) {
    button.disabled = true;
    try {
      await locked(task);
    } catch (error) {
      show(await kept().catch(() => null), `That did not finish: ${error.message}. Try again.`);
    }
    button.disabled = false;
  }

  async function start() {
    if (!("serviceWorker" in navigator && "caches" in window)) return; // It takes HTTPS or localhost.
    const manifest = await kept();
    show(manifest, manifest ? describe(manifest) : "");
    box.className = "offline sidebar-primary-item";
    status.role = "status";
    box.append(button, status);
    document.querySelector(".sidebar-primary-items__start nav")?.parentElement.before(box);
    if (manifest) await locked(async () => renew(await kept()));
    else if ((await editions()).length > 0) await inTurn(keep);
  }

  /** Some browsers send a link with `download` past the service worker, but never a `fetch`. */
  async function saveKeptFile(event) {
    const link = event.target.closest("a[download][href]");
    if (!(navigator.serviceWorker?.controller && link?.href.startsWith(ROOT))) return;
    event.preventDefault();
    const href = URL.createObjectURL(await (await fetch(link.href)).blob());
    const download = link.download || link.pathname.split("/").pop();
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  document.addEventListener("click", saveKeptFile);

  // Without a network or without storage there is nothing to renew, and nothing to report.
  if (window.location.protocol !== "file:") start().catch(() => {});
})();
