/** Runs on every page, and starts the service worker that keeps the site for offline use. */

/** The page's own work comes first. */
const DELAY_MS = 1000;

async function keepOffline(): Promise<void> {
  const wasControlled = navigator.serviceWorker.controller !== null;
  const registration = await navigator.serviceWorker.register(`${document.documentElement.dataset.root}sw.js`);
  if (wasControlled) return;
  // The worker has not seen this page's requests, so it is told of them.
  const keep = (addresses: string[]) => (registration.installing ?? registration.active)?.postMessage(addresses);
  keep([location.href]);
  const observer = new PerformanceObserver((list) => keep(list.getEntries().map(({ name }) => name)));
  observer.observe({ type: "resource", buffered: true });
}

// A browser may refuse, as in a private window. The site then just needs its network.
if ("serviceWorker" in navigator) setTimeout(() => keepOffline().catch(() => {}), DELAY_MS);
