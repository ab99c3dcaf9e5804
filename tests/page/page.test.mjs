import { browserNames } from "../support/browsers.mjs";
import { runJourneys } from "./journeys.mjs";

// The other browsers, and the other way of opening the page, have a slower suite of their own.
for (const browserName of browserNames.slice(0, 1)) runJourneys(browserName, "usual");
