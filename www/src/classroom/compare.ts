// Compare: the chosen searches on one board, as bars and as a table.

import { barX, text } from "@observablehq/plot";
import { explore } from "slidewise";
import { numberInWords } from "../words.js";
import type { Choices } from "./choices.js";
import { byId, make, setText } from "./dom.js";
import { colourOf, keepPlot, logScale } from "./plot.js";
import { nameOf, type Result, type Search } from "./searches.js";

const COLUMNS = 5;

interface Row extends Search {
  /** Only a search that found its answer has counts to compare. */
  result?: Result;
  isCutOff?: boolean;
}

/** Runs the searches one by one, since each may take much memory, and draws each result. */
export async function compare({ board, searches, rules }: Choices, signal: AbortSignal) {
  const rows: Row[] = searches.map((search) => ({ ...search }));
  const drawPlot = keepPlot("bars", signal, (em) => bars(rows, rules.maxNodes, em));
  const draw = () => {
    drawPlot();
    byId("counts").replaceChildren(...rows.map((row) => tableRow(row, rules.maxNodes)));
  };
  setText("compare-status", "Searching.");
  for (const row of rows) {
    draw();
    const result = await explore(board, { ...rules, ...row, signal });
    signal.throwIfAborted();
    Object.assign(row, result.moves === undefined ? { isCutOff: true } : { result });
  }
  draw();
  const found = rows.filter(({ result }) => result).length;
  setText("compare-status", `${found} of ${rows.length} searches found an answer.`);
}

function bars(rows: Row[], limit: number, em: number) {
  const [found, cutOff] = [rows.filter((row) => row.result), rows.filter((row) => row.isCutOff)];
  const count = ({ result }: Row) => Math.max(1, result?.generated ?? limit);
  const x = logScale([...found, ...cutOff].map(count));
  const excuse = ({ isCutOff }: Row) => (isCutOff ? "cut off" : "…");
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

function tableRow({ result, isCutOff, ...search }: Row, limit: number): HTMLElement {
  const name = make("th", { scope: "row" }, nameOf(search));
  if (!result) {
    const excuse = isCutOff ? `no answer within ${numberInWords(limit)} nodes` : "searching…";
    return make("tr", {}, name, make("td", { colSpan: COLUMNS, className: "excuse" }, excuse));
  }
  const { moves = "", expanded, generated, frontier, branching } = result;
  const counts = [moves.length, expanded, generated, frontier].map(numberInWords);
  const cells = [...counts, branching?.toFixed(2) ?? "–"].map((text) => make("td", {}, text));
  return make("tr", {}, name, ...cells);
}
