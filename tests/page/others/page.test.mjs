import { browserNames } from "../../support/browsers.mjs";
import { runJourneys } from "../journeys.mjs";

for (const browserName of browserNames.slice(0, 1)) runJourneys(browserName, "other");
for (const browserName of browserNames.slice(1)) runJourneys(browserName, "usual", "other");
