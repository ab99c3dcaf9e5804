// The element's attributes, each of which is also a property.

import type { BoardInput, GoalInput } from "../index.js";

/** These are read as text. */
export const TEXTS = [
  "board",
  "goal",
  "alike",
  "metric",
  "moves",
  "notation",
  "picture",
  "speed",
  "marked",
  "targets",
  "dimmed",
  "doubtful",
];
/** These are there or not. */
export const FLAGS = ["controls", "playable", "pickable", "numbers"];

/** The properties. Each reads as its attribute, and `null` removes that. */
export interface Attributes {
  /** The start. */
  get board(): string | null;
  set board(value: BoardInput | null);
  /** The goal. Default: `standard`. */
  get goal(): string | null;
  set goal(value: GoalInput | null);
  /** Groups of tiles that look the same, such as `1,2,3/7,8`. */
  get alike(): string | null;
  set alike(value: string | readonly (readonly number[])[] | null);
  /** What one step is: `moves`, the default, or `slides`. */
  metric: string | null;
  /** The moves to replay. */
  moves: string | null;
  /** How `moves` is written: `blank`, the default, `tile` or `numbers`. */
  notation: string | null;
  /** The address of a picture of the finished puzzle. */
  picture: string | null;
  /** Steps a second. Default: 3. */
  get speed(): string | null;
  set speed(value: string | number | null);
  /** Tiles to draw a ring around, such as `4,9`. */
  get marked(): string | null;
  set marked(value: string | readonly number[] | null);
  /** Cells, from 0, where the `marked` tiles are going, in the same order. */
  get targets(): string | null;
  set targets(value: string | readonly number[] | null);
  /** Tiles to draw dimmed, as finished. */
  get dimmed(): string | null;
  set dimmed(value: string | readonly number[] | null);
  /** Cells of the start whose tiles get a question mark, as `readPicture` lists them. */
  get doubtful(): string | null;
  set doubtful(value: string | readonly number[] | null);
  /** Shows replay controls. With no `moves`, the element finds an answer. */
  controls: boolean;
  /** Lets the tiles be slid. */
  playable: boolean;
  /** Makes the tiles send `pick` events instead of sliding. */
  pickable: boolean;
  /** Shows the numbers over a picture. */
  numbers: boolean;
}

/** An element with those properties. On a server it is only something to extend. */
export const Reflected = class extends (globalThis.HTMLElement ??
  Object) {} as new () => HTMLElement & Attributes;

for (const name of TEXTS) {
  Object.defineProperty(Reflected.prototype, name, {
    get(this: Element) {
      return this.getAttribute(name);
    },
    set(this: Element, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, textOf(value));
    },
  });
}

for (const name of FLAGS) {
  Object.defineProperty(Reflected.prototype, name, {
    get(this: Element) {
      return this.hasAttribute(name);
    },
    set(this: Element, value: unknown) {
      // A framework may pass on a bare attribute as the empty string.
      this.toggleAttribute(name, value === "" || Boolean(value));
    },
  });
}

/** Sets anew the properties that were given before the element was defined. */
export function takeEarlyProperties(element: HTMLElement): void {
  // React 19 writes them as attributes, so `[[1, 2], [3, 4]]` has become the one group "1,2,3,4".
  // Only the props that it keeps on the element tell the two apart.
  const react = Object.entries(element).find(([key]) => key.startsWith("__reactProps$"))?.[1];
  for (const name of [...TEXTS, ...FLAGS, "position"]) {
    const isOwn = Object.hasOwn(element, name);
    const value = (isOwn ? element : react)?.[name];
    const isFlattened = typeof value === "object" && element.getAttribute(name) === String(value);
    if (!isOwn && !isFlattened) continue;
    // An own property hides the real one.
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/** A list has commas between its items and `/` between its rows. A board is written as JSON. */
function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (!("length" in value)) return JSON.stringify(value);
  const items = Array.from(value as ArrayLike<unknown>);
  return items.map(textOf).join(typeof items[0] === "object" ? "/" : ",");
}
