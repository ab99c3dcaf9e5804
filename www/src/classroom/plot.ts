// What the two plots share: a log scale of nodes, a colour for each search, and their place in the page.

import { type PlotOptions, plot } from "@observablehq/plot";
import { byId } from "./dom.js";
import type { Search } from "./searches.js";

/** In ems: any less would leave no room between the margins. */
const NARROWEST = 10;

/** An algorithm's colour, which the style sheet sets for light and for dark. */
export function colourOf({ algorithm }: Search): string {
  return `var(--${algorithm})`;
}

/** A scale from 1 to the first power of ten that holds all the counts. */
export function logScale(counts: number[]) {
  const decades = Math.ceil(Math.log10(Math.max(10, ...counts)));
  const ticks = Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  const tickFormat = new Intl.NumberFormat("en", { notation: "compact" }).format;
  const domain = [1, 10 ** decades];
  return { type: "log", domain, ticks, tickFormat, tickSize: 0, grid: true, label: null } as const;
}

/**
 * Keeps a plot as wide as the element with this id, until `signal` is aborted. `describe` gets the
 * size of the text, in pixels. The result draws it again.
 */
export function keepPlot(id: string, signal: AbortSignal, describe: (em: number) => PlotOptions) {
  const holder = byId(id);
  const draw = () => {
    if (signal.aborted) return;
    const em = Number.parseFloat(getComputedStyle(holder).fontSize);
    const width = Math.max(holder.clientWidth, NARROWEST * em);
    const picture = plot({ width, style: "font: inherit", ...describe(em) });
    // The holder has a name, and the table says the rest.
    picture.setAttribute("aria-hidden", "true");
    holder.replaceChildren(picture);
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(draw));
  observer.observe(holder);
  signal.addEventListener("abort", () => observer.disconnect());
  return draw;
}
