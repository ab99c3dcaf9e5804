// Makes a page an app that can be installed, and that loads with no network.

import { Workbox } from "workbox-window";

/** The page cannot hold these itself: from disk, a browser logs an error for a manifest. */
const LINKS = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-apple.png" };

/**
 * Has the app's files kept on the device, once the page has loaded. It does nothing from disk or
 * over plain HTTP. `offer` is called when a new version waits, and `take` reloads this tab into it.
 */
export function keepOffline(offer: (take: () => void) => void): void {
  if (!isSecureContext || !location.protocol.startsWith("http")) return;
  for (const [rel, href] of Object.entries(LINKS)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  register(offer).catch(carryOn);
}

async function register(offer: (take: () => void) => void): Promise<void> {
  const workbox = new Workbox("service-worker.js");
  const registering = workbox.register();
  const take = async () => {
    // Another tab may have taken it first.
    if (!(await registering)?.waiting) return location.reload();
    workbox.addEventListener("controlling", () => location.reload());
    workbox.messageSkipWaiting();
  };
  workbox.addEventListener("waiting", () => offer(take));
  await registering;
  // A browser looks for a new version at each load, but an installed app is seldom loaded.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(carryOn);
  });
}

/** A private window may refuse a service worker, and an update needs a network. The page needs neither. */
function carryOn(): void {}
