// Runs every journey through the built page, in one start of each browser.

import { enterJourneys } from "./enter.mjs";
import { everyoneJourneys } from "./everyone.mjs";
import { playJourneys } from "./play.mjs";
import { shareJourneys } from "./share.mjs";
import { solveJourneys } from "./solve.mjs";
import { inEachBrowser } from "./visitor.mjs";

inEachBrowser((journey, browserName) => {
  solveJourneys(journey);
  enterJourneys(journey);
  playJourneys(journey);
  shareJourneys(journey);
  everyoneJourneys(journey, browserName);
});
