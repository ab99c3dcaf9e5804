// Builds the page's service worker. It is plain JavaScript because the tests import it too.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const SERVICE_WORKER = "service-worker.js";

/**
 * Writes a service worker that keeps the files directly in `folder`, as they now are.
 *
 * @param {string} folder
 */
export async function buildServiceWorker(folder) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^\w.*\w$/.test(entry.name))
    .map(({ name }) => name)
    .filter((name) => name !== SERVICE_WORKER)
    .sort()
    .map((url) => {
      const content = readFileSync(join(folder, url));
      const revision = createHash("sha256").update(content).digest("base64");
      // A host that is half way through an upload must not pass off an old script as the new one.
      // Other files go unchecked, since some hosts rewrite pages and pictures.
      return { url, revision, ...(url.endsWith(".js") && { integrity: `sha256-${revision}` }) };
    });
  await build({
    entryPoints: ["www/src/offline/service-worker.ts"],
    outfile: join(folder, SERVICE_WORKER),
    define: { FILES: JSON.stringify(files) },
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
  });
}
