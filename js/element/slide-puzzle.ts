// `<slide-puzzle>`: a start, a line of moves from it, and a position on that line.

import { applyMoves, type Board, isSolved, type Puzzle, search } from "../index.js";
import { causeOf, readLine, readList, readPuzzle, readSpeed, readTargets } from "./attributes.js";
import { startClock } from "./clock.js";
import { Controls } from "./controls.js";
import { append, setText } from "./dom.js";
import type { Details, ListenerMethod } from "./events.js";
import { Grid, type Marks } from "./grid.js";
import { type Listener, listenToPointer, pressKey } from "./hands.js";
import { FLAGS, Reflected, TEXTS, takeEarlyProperties } from "./reflected.js";
import { countSteps, slideInWords, slideOf, stepped } from "./steps.js";
import { applyStyle } from "./style.js";

const GLIDE_MS = 170;
/** In a faster replay, a glide would be over within one frame. */
const FASTEST_GLIDING_SPEED = 30;
/** In a faster replay, the mark on the next tile would only flicker. */
const FASTEST_MARKED_SPEED = 3;

const PUZZLE_ATTRIBUTES = ["board", "goal", "alike", "metric"];
const STEP_KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** A sliding puzzle to look at, replay or play. */
export class SlidePuzzle extends Reflected {
  static readonly observedAttributes = [...TEXTS, ...FLAGS];

  declare addEventListener: ListenerMethod<SlidePuzzle, AddEventListenerOptions> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<SlidePuzzle, EventListenerOptions> &
    HTMLElement["removeEventListener"];

  readonly #grid: Grid;
  readonly #controls: Controls;
  readonly #error: HTMLElement;
  readonly #speech: HTMLElement;

  /** Attributes are read together, since one may be wrong until the next is set. */
  readonly #unread = new Set(["board"]);
  #drawPlanned = false;
  #puzzle: Puzzle | undefined;
  /** The moves given, found or made by hand. */
  #line = "";
  #position = 0;
  /** Whether the line is still to be completed by a search, should the controls want one. */
  #unanswered = false;
  #search: AbortController | undefined;
  #stopClock: (() => void) | undefined;
  #speed = 0;
  #marks: Marks = { marked: [], targets: [], dimmed: [], doubtful: [] };
  /** What is wrong, by its source. */
  readonly #faults = new Map<string, string>();

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    applyStyle(root);
    this.#grid = new Grid(root);
    this.#controls = new Controls(root, {
      stepBy: (count) => this.#step(this.#position, count),
      stepTo: (count) => this.#step(0, count),
      toggle: () => (this.#stopClock ? this.pause() : this.play()),
    });
    this.#error = append(root, "p", { part: "error", role: "alert" });
    this.#speech = append(root, "p", { role: "status" });

    const hand: Listener = {
      slide: (run) => this.#slide(run),
      pick: (cell, onto) => this.#pick(cell, onto),
    };
    listenToPointer(this.#grid, hand);
    this.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const inControls = this.#controls.element.contains(root.activeElement);
      const used = inControls ? this.#pressStepKey(event) : pressKey(this.#grid, event, hand);
      if (used) event.preventDefault();
    });
  }

  /** The board as it now stands, or `undefined` while there is no valid puzzle. */
  get current(): Board | undefined {
    this.#read();
    return this.#puzzle && applyMoves(this.#puzzle.board, this.#line.slice(0, this.#position));
  }

  /** How many of the moves the board on show has made. Setting it sends no event. */
  get position(): number {
    this.#read();
    return this.#position;
  }

  set position(value: number) {
    this.#read();
    const position = Math.max(0, Math.min(Math.trunc(value) || 0, this.#line.length));
    if (position !== this.#position) this.#planDraw();
    this.#position = position;
  }

  /** Replays the moves ahead, or at their end all of them. It waits for an answer being found. */
  play(): void {
    this.#read();
    if (this.#stopClock || !this.#puzzle) return;
    if (this.#position === this.#line.length && !this.#awaitsAnswer()) this.#moveTo(0, false);
    this.#stopClock = startClock(
      () => this.#speed,
      (count) => this.#advance(count),
    );
    this.#planDraw();
  }

  /** Stops the replay where it is. */
  pause(): void {
    if (!this.#stopClock) return;
    this.#stopClock();
    this.#stopClock = undefined;
    this.#planDraw();
  }

  /** Goes back to the start, paused, and drops the moves made by hand. It sends no event. */
  reset(): void {
    this.#unread.add("moves");
    this.#read();
    this.#planDraw();
  }

  /** Gives the focus to the tiles, or if they are only to be looked at, to the controls. */
  override focus(options?: FocusOptions): void {
    this.#draw();
    (this.playable || this.pickable ? this.#grid : this.#controls).focus(options);
  }

  connectedCallback(): void {
    takeEarlyProperties(this);
    this.#planDraw();
  }

  adoptedCallback(): void {
    applyStyle(this.shadowRoot as ShadowRoot);
  }

  disconnectedCallback(): void {
    this.pause();
    this.#endSearch();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (value === old) return;
    this.#unread.add(name);
    this.#planDraw();
  }

  /** Takes in the attributes that have changed. */
  #read(): void {
    const unread = new Set(this.#unread);
    if (unread.size === 0) return;
    this.#unread.clear();
    if (PUZZLE_ATTRIBUTES.some((name) => unread.has(name))) {
      this.#puzzle = this.#attempt("puzzle", () => readPuzzle(this));
      unread.add("moves");
    }
    if (unread.has("moves") || unread.has("notation")) this.#restart();
    if (unread.has("picture")) this.#loadPicture();
    this.#speed = this.#attempt("speed", () => readSpeed(this)) ?? 1;
    this.#marks = this.#readMarks(this.#puzzle);
  }

  #readMarks(puzzle: Puzzle | undefined): Marks {
    const list = (name: string) => this.#attempt(name, () => readList(this, name)) ?? [];
    const marked = list("marked");
    return {
      marked,
      targets: this.#attempt("targets", () => puzzle && readTargets(this, puzzle, marked)) ?? [],
      dimmed: list("dimmed"),
      doubtful: list("doubtful").flatMap((cell) => puzzle?.board.tiles[cell] ?? []),
    };
  }

  /** Runs a reader. What it throws stays on show until the same source is read again. */
  #attempt<Value>(source: string, reader: () => Value): Value | undefined {
    this.#faults.delete(source);
    try {
      return reader();
    } catch (error) {
      this.#faults.set(source, causeOf(error));
      return undefined;
    }
  }

  #restart(): void {
    const puzzle = this.#puzzle;
    this.pause();
    this.#setLine(this.#attempt("moves", () => puzzle && readLine(this, puzzle)) ?? "");
    this.#position = 0;
  }

  #setLine(line: string): void {
    this.#endSearch();
    this.#faults.delete("search");
    this.#line = line;
    this.#unanswered = !this.hasAttribute("moves");
  }

  #loadPicture(): void {
    const address = this.picture;
    this.#faults.delete("picture");
    if (!address) {
      this.#grid.setPicture(undefined);
      return;
    }
    const image = new Image();
    image.onload = image.onerror = (event) => {
      if (this.picture !== address) return;
      const loaded = (event as Event).type === "load";
      this.#grid.setPicture(loaded ? image : undefined);
      if (!loaded) this.#faults.set("picture", `picture: "${address}" cannot be loaded`);
      this.#planDraw();
    };
    image.src = address;
  }

  #awaitsAnswer(): boolean {
    return this.#unanswered && this.controls;
  }

  /** Completes the line with an answer from its end. */
  async #findAnswer({ board, options }: Puzzle): Promise<void> {
    this.#search = new AbortController();
    const { signal } = this.#search;
    const found = await search(applyMoves(board, this.#line), { ...options, signal }).catch(
      causeOf,
    );
    if (signal.aborted) return;
    if (typeof found === "string") this.#faults.set("search", found);
    else this.#line += found.moves;
    this.#unanswered = false;
    this.#search = undefined;
    this.#planDraw();
  }

  #endSearch(): void {
    this.#search?.abort();
    this.#search = undefined;
  }

  /** Makes moves by hand. If they are the ones that lay ahead anyway, the rest is kept. */
  #slide(run: string): void {
    const slide = this.#grid.drawn && slideOf(this.#grid.drawn.board, run);
    if (!slide) return;
    this.pause();
    if (!this.#line.startsWith(run, this.#position)) {
      this.#setLine(this.#line.slice(0, this.#position) + run);
    }
    this.#say(`Slid ${slideInWords(slide, this.#isNumbered())}.`);
    this.#moveTo(this.#position + run.length, true);
  }

  #pick(cell: number, onto: number | undefined): void {
    const tiles = this.#grid.drawn?.board.tiles ?? [];
    this.#send("pick", { tile: tiles[cell] ?? 0, onto: onto === undefined ? onto : tiles[onto] });
  }

  #pressStepKey({ key }: KeyboardEvent): boolean {
    const count = STEP_KEYS[key];
    if (count) this.#step(this.#position, count);
    return count !== undefined;
  }

  #step(from: number, count: number): void {
    this.pause();
    this.#moveTo(this.#stepped(from, count), false);
    this.#say(this.#nextInWords());
  }

  #advance(count: number): void {
    const position = this.#stepped(this.#position, count);
    if (position === this.#line.length && !this.#awaitsAnswer()) this.pause();
    this.#moveTo(position, false);
  }

  #stepped(from: number, count: number): number {
    return stepped(this.#line, from, count, this.#puzzle?.options.metric ?? "moves");
  }

  #moveTo(position: number, byHand: boolean): void {
    if (position === this.#position) return;
    this.#position = position;
    this.#draw();
    if (!this.#grid.drawn) return;
    const { board, solved } = this.#grid.drawn;
    const detail = { moves: this.#line.slice(0, position), board, byHand };
    if (solved && byHand) this.#say(`${this.#speech.textContent} Solved.`);
    this.#send("move", detail);
    if (solved) this.#send("solved", detail);
  }

  #send<Type extends keyof Details>(type: Type, detail: Details[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** A new text node is read out even if it says the same as the last. */
  #say(text: string): void {
    this.#speech.replaceChildren(text);
  }

  #planDraw(): void {
    if (this.#drawPlanned) return;
    this.#drawPlanned = true;
    queueMicrotask(() => this.#drawPlanned && this.#draw());
  }

  #draw(): void {
    this.#read();
    this.#drawPlanned = false;
    const [puzzle, board] = [this.#puzzle, this.current];
    setText(this.#error, [...this.#faults.values()].join(". "));
    this.#grid.element.hidden = !puzzle;
    this.#controls.element.hidden = !puzzle || !this.controls;
    if (!this.#awaitsAnswer()) this.#endSearch();
    if (!puzzle || !board) return;
    if (this.#awaitsAnswer() && this.isConnected && !this.#search) void this.#findAnswer(puzzle);

    const { goal, alike, metric } = puzzle.options;
    const ahead = this.#line.slice(this.#position, this.#stepped(this.#position, 1));
    const pace = this.#stopClock ? this.#speed : 0;
    this.#grid.draw({
      puzzle,
      board,
      use: this.pickable ? "pick" : this.playable ? "play" : "look",
      solved: !this.pickable && isSolved(board, goal, { alike }),
      marks: this.#marks,
      next: pace > FASTEST_MARKED_SPEED ? undefined : slideOf(board, ahead),
      numbered: this.#isNumbered(),
      glideMs: pace > FASTEST_GLIDING_SPEED ? 0 : Math.min(GLIDE_MS, 900 / pace),
    });
    if (!this.controls) return;
    const total = countSteps(this.#line, metric);
    this.#controls.draw({
      made: total - countSteps(this.#line.slice(this.#position), metric),
      total,
      playing: pace > 0,
      words: this.#nextInWords(),
    });
  }

  #isNumbered(): boolean {
    return this.numbers || !this.picture || this.#faults.has("picture");
  }

  #nextInWords(): string {
    const { next, solved } = this.#grid.drawn ?? {};
    if (next) return `Slide ${slideInWords(next, this.#isNumbered())}`;
    if (solved) return "Solved";
    return this.#search ? "Searching…" : "";
  }
}
