// The events that the element sends.

import type { Board } from "../index.js";

/** The `detail` of `move` and `solved`. */
export interface MoveDetail {
  /** The blank's letters from the start to the board on show. */
  readonly moves: string;
  readonly board: Board;
  /** Whether a tile was slid, rather than the replay moved. */
  readonly byHand: boolean;
}

/** The `detail` of `pick`. */
export interface PickDetail {
  /** The tile, or 0 for the blank. */
  readonly tile: number;
  /** The tile that it was dragged onto, if it was. */
  readonly onto: number | undefined;
}

/** The `detail` of each event. */
export interface Details {
  move: MoveDetail;
  solved: MoveDetail;
  pick: PickDetail;
}

type Events = HTMLElementEventMap & { [Type in keyof Details]: CustomEvent<Details[Type]> };

/** A method that adds or removes a listener, and knows the events by name. */
export type ListenerMethod<Target, Options> = <Type extends keyof Events>(
  type: Type,
  listener: (this: Target, event: Events[Type]) => unknown,
  options?: boolean | Options,
) => void;
