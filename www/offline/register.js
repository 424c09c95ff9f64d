// Makes the built page work offline. service-worker.js says how.

/** Firefox alone would ask the visitor, and no feature tells that beforehand. */
const asksToPersist = () => navigator.userAgent.includes("Firefox/");

/** A browser that refuses either request just goes on without it. */
export function keepOffline() {
  if (!import.meta.env.PROD) return;
  navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
  if (!asksToPersist()) navigator.storage?.persist?.().catch(() => {});
}
