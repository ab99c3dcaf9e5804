// Compare: the chosen searches on one board, as bars and as a table.

import { barX, text } from "@observablehq/plot";
import { type Exploration, explore } from "slidewise";
import { numberInWords } from "../words.js";
import type { Choices } from "./choices.js";
import { byId, make, setText } from "./dom.js";
import { colourOf, keepPlot, logScale } from "./plot.js";
import { nameOf, type Search } from "./searches.js";

const COLUMNS = 5;

/** A search has at most one of the two. Only one that found its answer has counts to compare. */
interface Row extends Search {
  result?: Exploration;
  cutOffAt?: number;
}

/** Runs the searches one by one, and draws each result. */
export async function compare({ board, searches, rules }: Choices, signal: AbortSignal) {
  const rows: Row[] = searches.map((search) => ({ ...search }));
  const drawPlot = keepPlot("bars", signal, (em) => bars(rows, em));
  const draw = () => {
    drawPlot();
    byId("counts").replaceChildren(...rows.map(tableRow));
    byId("limit-note").hidden = !rows.some(({ cutOffAt }) => cutOffAt);
  };
  setText("compare-status", "Searching.");
  for (const row of rows) {
    draw();
    const result = await explore(board, { ...rules, ...row, signal });
    signal.throwIfAborted();
    Object.assign(row, result.moves === undefined ? { cutOffAt: result.generated } : { result });
  }
  draw();
  const found = rows.filter(({ result }) => result).length;
  setText("compare-status", `${found} of ${rows.length} searches found an answer.`);
}

function bars(rows: Row[], em: number) {
  const [found, cutOff] = [rows.filter((row) => row.result), rows.filter((row) => row.cutOffAt)];
  const count = ({ result, cutOffAt = 1 }: Row) => result?.generated || cutOffAt;
  const x = logScale(rows.map(count));
  const excuse = ({ cutOffAt }: Row) => (cutOffAt ? "cut off" : "…");
  const label = (row: Row) =>
    `${nameOf(row)}: ${row.result ? numberInWords(row.result.generated) : excuse(row)}`;
  const bar = { y: nameOf, x1: 1, insetTop: 1.4 * em, insetBottom: 0.1 * em, rx: 3 };
  return {
    height: (2.45 * rows.length + 1.5) * em,
    margin: 0,
    marginLeft: 0.4 * em,
    marginRight: 1.4 * em,
    marginBottom: 1.5 * em,
    x,
    y: { domain: rows.map(nameOf), axis: null, padding: 0 },
    marks: [
      barX(found, { ...bar, x2: count, fill: colourOf }),
      // It has no end to read: it runs off the scale.
      barX(cutOff, { ...bar, x2: x.domain[1], fill: "none", stroke: colourOf, strokeDasharray: 5 }),
      text(rows, { y: nameOf, text: label, frameAnchor: "left", dy: -0.45 * em }),
    ],
  };
}

function tableRow({ result, cutOffAt, ...search }: Row): HTMLElement {
  const name = make("th", { scope: "row" }, nameOf(search));
  if (!result) {
    const excuse = cutOffAt ? `no answer within ${numberInWords(cutOffAt)} nodes` : "searching…";
    return make("tr", {}, name, make("td", { colSpan: COLUMNS, className: "excuse" }, excuse));
  }
  const { moves = "", expanded, generated, frontier, branching } = result;
  const counts = [moves.length, expanded, generated, frontier].map(numberInWords);
  const cells = [...counts, branching?.toFixed(2) ?? "–"].map((text) => make("td", {}, text));
  return make("tr", {}, name, ...cells);
}
