// Makes the built page work offline. service-worker.js says how.

/** A browser that refuses service workers just goes on using the network. */
export function keepOffline() {
  if (!import.meta.env.PROD) return;
  navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
}
