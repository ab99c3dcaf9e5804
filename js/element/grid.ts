// Draws the board. Cells stay put, in reading order; a tile that arrives in one glides there.

import type { Board, Puzzle } from "../index.js";
import { append, setAttribute, setText } from "./dom.js";
import { type Offset, offset, runTo } from "./geometry.js";
import type { Slide } from "./steps.js";

/** More tiles than this in the air at once is noise. */
const MOST_GLIDING = 40;
/** On a longer side the tiles are small, and are drawn more plainly. */
const LONGEST_ROOMY_SIDE = 10;

/** What a hand can do to the tiles. */
export type Use = "look" | "play" | "pick";

/** What the attributes point out. Each lists tiles, but for `targets`. */
export interface Marks {
  readonly marked: readonly number[];
  /** The cells that the marked tiles are going to. */
  readonly targets: readonly number[];
  readonly dimmed: readonly number[];
  readonly doubtful: readonly number[];
}

/** All that decides how the board looks. */
export interface Drawing {
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly use: Use;
  readonly solved: boolean;
  readonly marks: Marks;
  readonly next: Slide | undefined;
  readonly numbered: boolean;
  /** 0 for no glide. */
  readonly glideMs: number;
}

interface Cell {
  /** This stays put while the button in it glides. */
  readonly place: HTMLElement;
  readonly button: HTMLButtonElement;
  readonly face: HTMLElement;
  readonly number: HTMLElement;
  /** Kept here, because asking the button for it makes the browser work out every style. */
  glide?: Animation;
}

const KEYS: Record<Use, string | false> = {
  look: false,
  play: "Arrow keys slide a tile into the blank; with Shift, a run.",
  pick: "Arrow keys move between tiles, and Enter picks one.",
};

/** The tiles on their tray. */
export class Grid {
  readonly element: HTMLElement;
  readonly #keys: HTMLElement;
  #cells: Cell[] = [];
  #drawn: Drawing | undefined;
  /** The cell that Tab stops at while picking. */
  #cursor = 0;

  constructor(parent: ParentNode) {
    this.element = append(parent, "div", { part: "board", "aria-describedby": "keys" });
    this.#keys = append(parent, "p", { id: "keys", hidden: "" });
    this.element.addEventListener("focusin", ({ target }) => {
      if (target !== this.element) this.#cursor = Number((target as HTMLButtonElement).value);
      this.#placeTabStop();
    });
  }

  /** What is on show. */
  get drawn(): Drawing | undefined {
    return this.#drawn;
  }

  /** The cell that has the focus, or had it last. */
  get cursor(): number {
    return this.#cursor;
  }

  /** Takes the focus: as a whole in play, and at one cell while picking. */
  focus(options?: FocusOptions, cell = this.#cursor): void {
    (this.#drawn?.use === "pick" ? this.#cells[cell]?.button : this.element)?.focus(options);
  }

  /** Cuts the tiles from a picture, whose shape the board takes. */
  setPicture(picture: HTMLImageElement | undefined): void {
    const { classList, style } = this.element;
    classList.toggle("pictured", picture !== undefined);
    style.setProperty("--picture", picture ? `url(${JSON.stringify(picture.src)})` : null);
    // A drawing with no size of its own takes the board's shape.
    const aspect = picture && picture.naturalWidth / picture.naturalHeight;
    style.setProperty("--picture-aspect", aspect ? String(aspect) : null);
  }

  /** Brings the drawing up to date, touching only what differs. */
  draw(drawing: Drawing): void {
    const { board, puzzle, use } = drawing;
    const last = this.#drawn;
    const before =
      last?.board.width === board.width && last.board.height === board.height ? last : undefined;
    if (!before) this.#layOut(board);
    this.#drawn = drawing;
    this.#describeBoard(drawing);

    const moved = (cell: number) => before?.board.tiles[cell] !== board.tiles[cell];
    // In a replay, only the cells that moved and those in line with the blank, then or now, differ.
    const settled =
      puzzle === before?.puzzle && use === before.use && drawing.marks === before.marks;
    const blanks = [board, before?.board ?? board].map(({ tiles }) => tiles.indexOf(0));
    const inLine = (cell: number) =>
      blanks.some((blank) => {
        const { across, down } = offset(board, blank, cell);
        return across === 0 || down === 0;
      });
    const glides =
      drawing.glideMs > 0 &&
      board.tiles.filter((_, cell) => moved(cell)).length <= MOST_GLIDING &&
      // jsdom has neither media queries nor animations.
      globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === false &&
      "animate" in this.element;
    this.#cells.forEach((drawn, cell) => {
      const tile = board.tiles[cell] ?? 0;
      if (puzzle !== before?.puzzle || moved(cell)) paint(drawn, tile, puzzle);
      if (before && moved(cell)) {
        drawn.glide?.cancel();
        const origin = offset(board, cell, before.board.tiles.indexOf(tile));
        if (glides && tile !== 0) drawn.glide = glide(drawn.button, origin, drawing.glideMs);
      }
      if (!settled || moved(cell) || inLine(cell)) describeCell(drawn, cell, drawing);
    });
    if (use !== before?.use) this.#placeTabStop();
  }

  #layOut({ width, height }: Board): void {
    const { element } = this;
    const hadFocus = element.matches(":focus-within");
    element.replaceChildren();
    element.style.setProperty("--columns", String(width));
    element.style.setProperty("--rows", String(height));
    element.classList.toggle("dense", Math.max(width, height) > LONGEST_ROOMY_SIDE);
    const rows = append(element, "div", { class: "rows", role: "rowgroup" });
    this.#cursor = 0;
    this.#cells = [];
    for (let down = 0; down < height; down++) {
      const row = append(rows, "div", { role: "row" });
      for (let across = 0; across < width; across++) {
        const place = append(row, "div", { role: "gridcell" });
        const button = append(place, "button", { tabindex: "-1", value: `${this.#cells.length}` });
        const face = append(button, "div");
        this.#cells.push({ place, button, face, number: append(face, "span") });
      }
    }
    if (hadFocus) element.focus({ preventScroll: true });
  }

  /** A board that is only to be looked at is one image, with its tiles in its name. */
  #describeBoard({ board, use, solved, marks, numbered }: Drawing): void {
    const { element } = this;
    const rows = element.firstElementChild;
    const name = use === "look" ? `Sliding puzzle: ${tilesInWords(board, marks)}` : "Tiles";
    setAttribute(element, "part", solved ? "board solved" : "board");
    setAttribute(element, "role", use === "look" ? "img" : "grid");
    setAttribute(element, "aria-label", name);
    setAttribute(element, "data-use", use);
    if (rows) setAttribute(rows, "inert", use === "look" && "");
    element.classList.toggle("plain", !numbered);
    setText(this.#keys, KEYS[use] || "");
  }

  /** The board is at most one stop for Tab. */
  #placeTabStop(): void {
    const use = this.#drawn?.use;
    setAttribute(this.element, "tabindex", use !== "look" && (use === "play" ? "0" : "-1"));
    this.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    if (use === "pick") this.#cells[this.#cursor]?.button.setAttribute("tabindex", "0");
  }
}

/** A tile's place in the finished puzzle gives it its tint, or its piece of the picture. */
function paint({ face, number }: Cell, tile: number, { options }: Puzzle): void {
  const { goal: finished, alike } = options;
  const home = finished.tiles.indexOf(tile);
  const { across, down } = offset(finished, 0, home);
  const group = alike.findIndex((tiles) => tiles.includes(tile));
  const free = finished.open.includes(home) ? " free" : "";
  face.style.setProperty("--column", String(across));
  face.style.setProperty("--row", String(down));
  face.style.setProperty("--group", group < 0 ? null : String(group));
  setAttribute(face, "part", (tile === 0 ? "blank" : "tile") + free);
  setAttribute(face, "data-alike", group >= 0 && groupName(group));
  setAttribute(number, "part", `number${free && " free-number"}`);
  setText(number, tile === 0 ? "" : String(tile));
}

/** Marks a cell, for the eye and for a screen reader alike. */
function describeCell({ place, button, face }: Cell, cell: number, drawing: Drawing): void {
  const { board, use, marks, next } = drawing;
  const tile = board.tiles[cell] ?? 0;
  const marked = marks.marked.includes(tile);
  const doubtful = marks.doubtful.includes(tile);
  const awaited = awaitedAt(cell, marks);
  const slides = next?.tiles.includes(tile) ? next.direction : false;
  const { across, down } = offset(board, 0, cell);
  const label = [
    `${tile === 0 ? "Blank" : `Tile ${tile}`}, row ${down + 1}, column ${across + 1}`,
    doubtful && "in doubt",
    face.dataset.alike && `look-alike ${face.dataset.alike}`,
    face.matches("[part~=free]") && "may end anywhere",
    slides && `slides ${slides} next`,
    marked && use !== "pick" && "marked",
    ...progressInWords(tile, cell, marks),
  ];
  button.classList.toggle(
    "movable",
    use === "pick" || (use === "play" && runTo(board, cell) !== ""),
  );
  button.classList.toggle("empty", tile === 0);
  button.classList.toggle("marked", marked);
  button.classList.toggle("dimmed", marks.dimmed.includes(tile));
  button.classList.toggle("doubtful", doubtful);
  button.classList.toggle("leading", next?.tiles[0] === tile);
  setAttribute(button, "aria-label", label.filter(Boolean).join(", "));
  setAttribute(button, "aria-pressed", use === "pick" && String(marked));
  setAttribute(button, "data-slides", slides);
  setAttribute(place, "data-target", awaited !== undefined && String(awaited || ""));
}

/** The tile whose target a cell is. */
function awaitedAt(cell: number, { marked, targets }: Marks): number | undefined {
  return marked[targets.indexOf(cell)];
}

/** What `dimmed` and `targets` say about a tile in a cell. */
function progressInWords(tile: number, cell: number, marks: Marks): string[] {
  const awaited = awaitedAt(cell, marks);
  const words = marks.dimmed.includes(tile) ? ["finished"] : [];
  return awaited === undefined ? words : [...words, `${awaited || "the blank"} goes here`];
}

function glide(button: HTMLElement, { across, down }: Offset, duration: number): Animation {
  const translate = [`${across * 100}% ${down * 100}%`, "0 0"];
  return button.animate({ translate }, { duration, easing: "ease-out" });
}

/** A to Z, then AA to ZZ, and so on. */
function groupName(index: number): string {
  return String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

function tilesInWords({ tiles, width }: Board, marks: Marks): string {
  const inWords = (tile: number, cell: number) => {
    const notes = progressInWords(tile, cell, marks).map((words) => ` (${words})`);
    return `${cell > 0 && cell % width === 0 ? "/ " : ""}${tile || "blank"}${notes.join("")}`;
  };
  return tiles.map(inWords).join(" ");
}
