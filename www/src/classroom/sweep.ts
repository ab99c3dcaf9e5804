// Sweep: mean cost by depth, as a plot and a table that fill in.

import { dot, line } from "@observablehq/plot";
import { errorInWords, numberInWords, sizeInWords } from "../words.js";
import type { Choices } from "./choices.js";
import { byId, make, setDisabled, setText } from "./dom.js";
import { depthsOf, type Mean, measure, writeCsv } from "./means.js";
import { colourOf, keepPlot, logScale } from "./plot.js";
import { nameOf, type Search } from "./searches.js";

/** The style sheet draws the same in the legend. */
const DASHES = { misplaced: "8 5", manhattan: "none", "linear-conflict": "2 5" };

/** Measures until it is done or stopped. */
export async function sweep(choices: Choices, signal: AbortSignal) {
  const { searches, rules } = choices;
  const [depths, means, stop] = [depthsOf(choices), [] as Mean[], new AbortController()];
  const progress = byId<HTMLProgressElement>("progress");
  const drawPlot = keepPlot("lines", signal, (em) => lines(searches, depths, means, em));
  const draw = () => {
    drawPlot();
    byId("means").replaceChildren(...depths.map((depth) => tableRow(searches, depth, means)));
    byId("cut-off-note").hidden = !means.some(({ cutOff }) => cutOff);
    setDisabled("save", means.length === 0);
  };
  const show = (status: string, label: string, action: () => void) => {
    setText("sweep-status", status);
    Object.assign(byId("stop"), { textContent: label, onclick: action });
    progress.hidden = label !== "Stop";
  };

  const boards = `${choices.sweep.boards} seeded ${sizeInWords(rules.goal)}`;
  setText("sweep-title", `Mean nodes generated, over ${boards} boards at each depth`);
  byId("legend").replaceChildren(...searches.map(legendEntry));
  const names = ["Depth", ...searches.map(nameOf)];
  byId("mean-names").replaceChildren(...names.map((name) => make("th", { scope: "col" }, name)));
  byId("save").onclick = () => means.length > 0 && save(writeCsv(means));
  progress.max = depths.length * searches.length * choices.sweep.boards;
  show("Searching…", "Stop", () => stop.abort(new Error("stopped")));
  signal.addEventListener("abort", () => stop.abort());
  draw();

  let ending = "Done.";
  try {
    const count = (done: number) => Object.assign(progress, { value: done });
    for await (const mean of measure(choices, stop.signal, count)) {
      means.push(mean);
      draw();
    }
  } catch (error) {
    // What was measured before a stop, or before a depth that this size lacks, still holds.
    ending = errorInWords(error);
  }
  if (!signal.aborted) show(ending, "Run again", () => sweep(choices, signal));
}

function lines(searches: readonly Search[], depths: number[], means: Mean[], em: number) {
  const place = { x: "depth", y: "generated" };
  const marks = searches.flatMap((search) => {
    const own = means.filter((mean) => mean.search === search);
    const [whole, cutOff] = [own.filter((mean) => !mean.cutOff), own.filter((mean) => mean.cutOff)];
    const [stroke, strokeDasharray] = [colourOf(search), DASHES[search.heuristic ?? "manhattan"]];
    return [
      // The line breaks where there is no true mean.
      line(own, {
        x: "depth",
        y: (mean) => (mean.cutOff ? undefined : mean.generated),
        stroke,
        strokeDasharray,
        strokeWidth: 3,
      }),
      dot(whole, { ...place, fill: stroke, r: 4 }),
      dot(cutOff, { ...place, stroke, symbol: "triangle", r: 6, strokeWidth: 2 }),
    ];
  });
  return {
    height: Math.max(15 * em, 0.56 * innerHeight),
    marginTop: em,
    marginRight: em,
    marginBottom: 2.75 * em,
    marginLeft: 3 * em,
    x: {
      domain: [0, depths.at(-1)],
      ticks: 5,
      interval: 2,
      label: "Depth",
      labelArrow: false,
      tickFormat: "d",
    },
    y: logScale(means.map(({ generated }) => generated)),
    marks,
  };
}

function legendEntry(search: Search): HTMLElement {
  const entry = make("li", { className: search.heuristic ?? "" }, nameOf(search));
  entry.style.setProperty("--colour", colourOf(search));
  return entry;
}

function tableRow(searches: readonly Search[], depth: number, means: Mean[]): HTMLElement {
  const cells = searches.map((search) => {
    const mean = means.find((one) => one.search === search && one.depth === depth);
    if (!mean) return make("td", {});
    const { generated, cutOff } = mean;
    if (!cutOff) return make("td", {}, numberInWords(Math.round(generated)));
    const bound = `≥\u00a0${numberInWords(Math.floor(generated))} (${cutOff}\u00a0cut\u00a0off)`;
    return make("td", { className: "excuse" }, bound);
  });
  return make("tr", {}, make("th", { scope: "row" }, String(depth)), ...cells);
}

function save(csv: string): void {
  const href = `data:text/csv,${encodeURIComponent(csv)}`;
  make("a", { href, download: "slidewise-sweep.csv" }).click();
}
