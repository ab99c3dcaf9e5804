// `npm run build`: builds the package and the page.

import { build, weigh } from "./lib/bundle.js";
import { main } from "./lib/commands.js";

await main(async () => {
  await build();
  // It is for `npm run lint` to refuse: another compiler's larger output must not stop an install.
  weigh();
});
