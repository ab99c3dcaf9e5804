// The element's style sheet. It has no nesting and no `light-dark()`, which Safari 16.4 lacks.

const RULES = `
:host {
  display: block;
  width: 20rem;
  max-width: 100%;
  /* Or the page would scroll along with a gliding tile. */
  overflow-anchor: none;
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; margin: 0; }

[part~=board] {
  --tray: var(--slide-tray, #dcd7ca);
  --accent: var(--slide-accent, #17675c);
  --tile: var(--slide-tile, #fff);
  --text: var(--slide-text, #1f2729);
  --rim: var(--slide-rim, 6px);
  --aspect: var(--picture-aspect, calc(var(--columns) / var(--rows)));
  max-width: calc((var(--slide-max-height, 200vh) - 2 * var(--rim)) * var(--aspect) + 2 * var(--rim));
  margin-inline: auto;
  padding: var(--rim);
  border-radius: calc(var(--rim) * (1 + 6 / max(var(--columns), var(--rows))));
  background: var(--tray);
  color: var(--text);
  direction: ltr;
  isolation: isolate;
  outline: 0;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
}
[part~=solved] { background: var(--slide-solved, #a9d3c9); }
[data-use=pick] { outline: 2px dashed var(--accent); outline-offset: -1px; }
[data-use=play]:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
[data-use=play]:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }

.rows { aspect-ratio: var(--aspect); container-type: size; }
[role=row] {
  --cell: min(100cqw / var(--columns), 100cqh / var(--rows));
  display: flex;
  height: calc(100cqh / var(--rows));
}
[role=gridcell] { flex: 1; min-width: 0; }

[role=gridcell] > button {
  position: relative;
  z-index: 1;
  display: block;
  width: 100%;
  height: 100%;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: inherit;
  font: inherit;
}
[role=gridcell] > .empty { z-index: 0; }
[role=gridcell] > .leading { z-index: 2; }
[role=gridcell] > .dragged { z-index: 3; cursor: grabbing; }
.movable { cursor: pointer; touch-action: none; }
[data-use=pick] button:focus-visible { z-index: 2; outline: 3px solid; outline-offset: -1px; }

[part~=tile], [part~=blank] {
  position: absolute;
  inset: calc(var(--cell) * 0.03);
  display: grid;
  place-content: center;
  border-radius: calc(var(--cell) * 0.11);
  font-size: calc(var(--cell) * var(--slide-number-size, 0.38));
  font-weight: 600;
  line-height: 1;
}
[part~=blank] { background: color-mix(in srgb, currentcolor 8%, transparent); }
[part~=tile] {
  --hue: calc(85 + 150 * var(--row) / (var(--rows) - 1));
  --tint: 22%;
  background-color: color-mix(in oklab, oklch(0.8 0.15 var(--hue)) var(--tint), var(--tile));
  box-shadow: 0 0.03em 0.05em #0003;
}
[part~=tile][part~=free] { --tint: 0%; }
[part~=free-number] { font-weight: 400; }
[part~=tile][data-alike] { --hue: calc(340 + 137 * var(--group)); --tint: 36%; }
[data-alike]::before {
  position: absolute;
  right: 0.3em;
  bottom: 0.25em;
  font-size: 0.45em;
  content: attr(data-alike);
}
/* Hundreds of corners and shadows are slow to draw, and too small to see. */
.dense button > div { border-radius: 0; box-shadow: none; font-size: calc(var(--cell) * 0.42); }

.pictured button > div { inset: calc(var(--cell) * 0.012); border-radius: calc(var(--cell) * 0.04); }
.pictured [part~=tile] {
  place-content: start;
  background-image: var(--picture);
  background-position:
    calc(-100cqw * var(--column) / var(--columns) - var(--cell) * 0.012)
    calc(-100cqh * var(--row) / var(--rows) - var(--cell) * 0.012);
  background-size: 100cqw 100cqh;
}
.pictured [part~=tile] > span, .pictured [data-alike]::before {
  margin: 0.2em;
  padding: 0.15em 0.3em;
  border-radius: 0.3em;
  background: var(--tile);
  font-size: max(0.45em, min(0.85em, 0.75rem));
}
.plain span, .plain:not([data-use=pick]) [data-alike]::before { visibility: hidden; }

/* A finished tile sinks into the tray, and its piece of a picture loses its colour. */
.dimmed > [part~=tile] {
  background-color: color-mix(in srgb, var(--tile) 20%, var(--tray));
  box-shadow: none;
  color: color-mix(in srgb, var(--text) 72%, var(--tray));
  font-weight: 400;
}
.pictured .dimmed > [part~=tile] {
  --veil: color-mix(in srgb, var(--tray) 60%, transparent);
  background-image: linear-gradient(var(--veil), var(--veil)), var(--picture);
  background-blend-mode: normal, luminosity;
}

.marked > div, [data-slides] > div {
  --ring: max(2px, var(--cell) * 0.035);
  outline: var(--ring) solid var(--accent);
  outline-offset: calc(-1 * var(--ring));
}
.marked > div { scale: 0.9; }
.pictured :is(.marked, [data-slides]) > div { box-shadow: inset 0 0 0 calc(var(--ring) + 2px) var(--tile); }
/* On a small tile, a ring alone is easy to miss. */
.dense:not(.pictured) :is(.marked, [data-slides]) > div {
  outline-color: transparent;
  background: var(--accent);
  color: var(--tray);
}

/* Amber with a dark edge stands out on any tile or picture. */
.doubtful > div::after {
  position: absolute;
  inset: 0;
  padding: 0.05em 0.2em;
  border: max(2px, var(--cell) * 0.04) solid #f5a300;
  border-radius: inherit;
  background: linear-gradient(225deg, #f5a300 1.35em, #0000 0);
  box-shadow: 0 0 0 1px #4d3300;
  color: #1f1500;
  font-size: 0.55em;
  font-weight: 700;
  text-align: right;
  content: "?";
}

/* A target is dashes in two colours, which show on anything, and a badge. */
[data-target] { position: relative; }
[data-target]::before, [data-target]::after { position: absolute; pointer-events: none; }
[data-target]::before {
  --dash: max(2px, var(--cell) * 0.03);
  inset: -1px;
  z-index: 3;
  border: var(--dash) solid var(--tile);
  border-radius: calc(var(--cell) * 0.12);
  outline: var(--dash) dashed var(--text);
  outline-offset: calc(-1 * var(--dash));
  content: "";
}
[data-target]::after {
  /* In a small cell it rises into the gap between two rows of numbers. */
  top: min(-1px, var(--cell) * 0.28 - 1.15em);
  left: -1px;
  z-index: 4;
  padding-inline: calc(var(--cell) * 0.05);
  border-radius: 0.3em;
  background: var(--text);
  box-shadow: -1px 0 var(--tile);
  color: var(--tile);
  font-size: calc(5px + var(--cell) * 0.15);
  font-weight: 700;
  line-height: 1.15;
  content: attr(data-target);
}
/* On a picture, the tile's own number has the top corner. */
.pictured [data-target]::after { top: auto; bottom: -1px; }
.plain [data-target]::after { content: none; }

/* The arrow from the next tile into the blank. */
.leading::after {
  position: absolute;
  top: calc(50% + var(--down, 0) * (50% + var(--cell) * 0.14) - var(--cell) / 2);
  left: calc(50% + var(--across, 0) * (50% + var(--cell) * 0.14) - var(--cell) / 2);
  width: var(--cell);
  height: var(--cell);
  background: var(--accent);
  clip-path: polygon(42% 42%, 50% 51%, 58% 42%, 62% 45.5%, 50% 59%, 38% 45.5%);
  content: "";
  pointer-events: none;
}
[data-slides=down]::after { --down: 1; }
[data-slides=left]::after { --across: -1; rotate: 90deg; }
[data-slides=up]::after { --down: -1; rotate: 180deg; }
[data-slides=right]::after { --across: 1; rotate: 270deg; }

[part=controls] { display: flex; flex-wrap: wrap; align-items: center; direction: ltr; }
[part=caption] {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  order: 1;
  width: 100%;
  min-height: 1.4em;
  font-variant-numeric: tabular-nums;
}
[part=button] {
  width: 44px;
  height: 44px;
  padding: 11px;
  border: 0;
  border-radius: 50%;
  background: none;
  color: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
[part=button][aria-disabled=true] { opacity: 0.4; cursor: default; }
svg { display: block; fill: currentcolor; stroke: currentcolor; stroke-linejoin: round; stroke-linecap: round; stroke-width: 2; }
[part=scrubber] { flex: 1 1 4em; min-width: 0; height: 44px; accent-color: var(--slide-accent, #17675c); }

[part=error]:not(:empty) {
  margin-block: 0.25em;
  padding: 0.5em 0.75em;
  border: 1px solid #a8380f;
  border-radius: 6px;
  background: #fff4ef;
  color: #7d2808;
  overflow-wrap: anywhere;
}
[role=status] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (prefers-reduced-motion: no-preference) {
  [part~=board] { transition: background-color 0.4s; }
}
@media (forced-colors: active) {
  [part~=tile] { border: 1px solid; }
  .dimmed > [part~=tile] { border-color: Canvas; }
  [data-target]::before { border: 0; }
  .leading::after { background: CanvasText; }
}
`;

/** A sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Styles a shadow tree. A constructed sheet is shared, and needs no `style-src` in a policy. */
export function applyStyle(root: ShadowRoot): void {
  const { ownerDocument } = root;
  const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
  // Nothing is drawn in a document with no window, or in jsdom.
  if (!Sheet?.prototype.replaceSync) return;
  const sheet = sheets.get(ownerDocument) ?? new Sheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(RULES);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}
