// `npm start`: builds the page, and serves it on loopback.

import { build } from "./lib/bundle.js";
import { Failure, main } from "./lib/commands.js";
import { serve } from "./lib/server.mjs";

const USUAL_PORT = 8080;
const LIVE = { serverFirst: true };

await main(async () => {
  await build();
  const { url } = await listen(process.env.PORT);
  console.log(`\nSlidewise is at ${url} (Ctrl+C stops it)`);
});

/** Serves on the chosen port. With none chosen, any will do if the usual one is taken. */
async function listen(chosen: string | undefined) {
  try {
    return await serve("www", chosen ? Number(chosen) : USUAL_PORT, LIVE);
  } catch (error) {
    if (!chosen) return serve("www", 0, LIVE);
    throw new Failure(`cannot serve on PORT=${chosen}: ${(error as Error).message}`);
  }
}
