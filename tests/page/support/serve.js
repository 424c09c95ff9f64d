import { fileURLToPath } from "node:url";
import { preview } from "vite";

/** Serves the built site/ from a sub-path, on a free port. */
export async function serveSite() {
  const server = await preview({
    root: fileURLToPath(new URL("../../..", import.meta.url)),
    base: "/some/sub-path/",
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: String(server.resolvedUrls?.local[0]), close: () => server.close() };
}
