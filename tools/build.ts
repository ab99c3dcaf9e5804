// `npm run build`: builds the package and the page.

import { build } from "./lib/bundle.js";
import { main } from "./lib/commands.js";

await main(build);
