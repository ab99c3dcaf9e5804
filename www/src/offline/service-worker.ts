// Serves every file of the app from the device, all of one version. A new version is fetched whole,
// and waits until a tab takes it or all tabs have closed.

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** `npm start` sets `serverFirst`, so that a developer sees each edit at the next reload. */
declare const self: ServiceWorkerGlobalScope & { serverFirst?: true };
/** The build lists them, each with a hash of its content. */
declare const FILES: PrecacheEntry[];

/** The one file that a tab fetches long after it has loaded. */
const READER = new URL("reader.js", location.href).href;
/** Holds, by a tab's id, the reader of each tab that still runs an earlier version. */
const EARLIER_READERS = `earlier-readers-${self.registration.scope}`;

const files = new PrecacheController();
files.addToCacheList(FILES);

self.addEventListener("install", (event) => {
  files.install(event);
  if (self.serverFirst) self.skipWaiting();
});

self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  const clearAway = () => files.activate(event);
  // The claim lets the tab of a first visit go on with no network.
  event.waitUntil(
    keepEarlierReaders()
      .then(clearAway)
      .then(() => self.clients.claim()),
  );
});

const { match } = new PrecacheRoute(files, { ignoreURLParametersMatching: [/.*/] });
registerRoute(match, async (options) => {
  const { request, event } = options;
  if (self.serverFirst) return fetch(request).catch(() => files.strategy.handle(options));
  const tab = (event as FetchEvent).clientId;
  const earlier =
    request.url === READER && (await caches.match(tab, { cacheName: EARLIER_READERS }));
  return earlier || files.strategy.handle(options);
});

/** Each tab that is open as this version takes over goes on with the reader that it began with. */
async function keepEarlierReaders(): Promise<void> {
  const kept = await caches.open(EARLIER_READERS);
  const tabs = (await self.clients.matchAll()).map(({ id }) => new URL(id, location.href).href);
  for (const key of await kept.keys()) if (!tabs.includes(key.url)) await kept.delete(key);
  const { cacheName } = files.strategy;
  for (const tab of tabs) {
    // Of the versions in the cache, the outgoing one was stored first.
    const reader = await caches.match(READER, { cacheName, ignoreSearch: true });
    if (reader && !(await kept.match(tab))) await kept.put(tab, reader);
  }
}
