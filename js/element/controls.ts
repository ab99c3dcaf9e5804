// The replay controls under the board.

import { append, setAttribute, setText } from "./dom.js";

const ICONS = {
  "Step back": "M7 6v12M18 6.5v11L10.5 12z",
  Play: "M9 6v12l9.5-6z",
  Pause: "M8 6.5h1.5v11H8zM14.5 6.5H16v11h-1.5z",
  "Step forward": "M17 6v12M6 6.5v11l7.5-5.5z",
};

/** What the controls ask for. */
export interface Requests {
  stepBy(count: number): void;
  /** Goes to the place after this many steps. */
  stepTo(count: number): void;
  toggle(): void;
}

/** What the controls show. */
export interface Progress {
  readonly made: number;
  readonly total: number;
  readonly playing: boolean;
  /** The next step in words, or what is happening instead. */
  readonly words: string;
}

/** Step back, Play, Step forward, a scrubber, and the next step in words. */
export class Controls {
  readonly element: HTMLElement;
  readonly #back: HTMLButtonElement;
  readonly #play: HTMLButtonElement;
  readonly #forward: HTMLButtonElement;
  readonly #scrubber: HTMLInputElement;
  readonly #words: HTMLElement;
  readonly #count: HTMLElement;

  constructor(parent: ParentNode, requests: Requests) {
    this.element = append(parent, "div", {
      part: "controls",
      role: "group",
      "aria-label": "Replay",
    });
    const caption = append(this.element, "p", { part: "caption" });
    this.#words = append(caption, "span");
    this.#count = append(caption, "span");
    this.#back = this.#button("Step back", () => requests.stepBy(-1));
    this.#play = this.#button("Play", requests.toggle);
    this.#forward = this.#button("Step forward", () => requests.stepBy(1));
    const range = { part: "scrubber", type: "range", "aria-label": "Position" };
    this.#scrubber = append(this.element, "input", range);
    this.#scrubber.addEventListener("input", () => requests.stepTo(this.#scrubber.valueAsNumber));
  }

  /** Takes the focus. */
  focus(options?: FocusOptions): void {
    this.#play.focus(options);
  }

  /** Brings the controls up to date. */
  draw({ made, total, playing, words }: Progress): void {
    setText(this.#words, words);
    setText(this.#count, total > 0 ? `${made} / ${total}` : "");
    setIcon(this.#play, playing ? "Pause" : "Play");
    // Unlike `disabled`, this lets a button keep the focus.
    setAttribute(this.#back, "aria-disabled", String(made === 0));
    setAttribute(this.#forward, "aria-disabled", String(made === total));
    setAttribute(this.#scrubber, "max", String(total));
    setAttribute(this.#scrubber, "aria-valuetext", `${made} of ${total}`);
    this.#scrubber.valueAsNumber = made;
  }

  #button(name: keyof typeof ICONS, action: () => void): HTMLButtonElement {
    const button = append(this.element, "button", { part: "button" });
    const svg = button.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.append(document.createElementNS(svg.namespaceURI, "path"));
    setIcon(button, name);
    button.addEventListener("click", action);
    return button;
  }
}

function setIcon(button: HTMLButtonElement, name: keyof typeof ICONS): void {
  if (button.title === name) return;
  button.title = name;
  button.setAttribute("aria-label", name);
  button.querySelector("path")?.setAttribute("d", ICONS[name]);
}
