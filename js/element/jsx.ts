// Types `<slide-puzzle>` in React's JSX. It imports nothing from React, which a user may not have.

import type { BoardInput, GoalInput, Metric, Notation } from "../index.js";
import type { Details } from "./events.js";
import type { SlidePuzzle } from "./slide-puzzle.js";

/** What the properties take. A mapped type would give only what they read as, which is text. */
interface Settings {
  board: BoardInput;
  goal: GoalInput;
  alike: string | readonly (readonly number[])[];
  metric: Metric;
  moves: string;
  notation: Notation;
  position: number;
  picture: string;
  speed: string | number;
  marked: string | readonly number[];
  targets: string | readonly number[];
  dimmed: string | readonly number[];
  doubtful: string | readonly number[];
  controls: boolean;
  playable: boolean;
  pickable: boolean;
  numbers: boolean;
}

type PuzzleProps = { [Name in keyof Settings]?: Settings[Name] | null | undefined } & {
  [Type in keyof Details as `on${Type}`]?:
    | ((event: CustomEvent<Details[Type]>) => void)
    | undefined;
};

// biome-ignore lint/suspicious/noTsIgnore: a user who has React's types gets no error to expect.
/** @ts-ignore React or its types may be missing. This form of comment stays in the declarations. */
declare module "react" {
  // These merge with React's own, and without React they are empty.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  namespace JSX {
    interface IntrinsicElements {
      "slide-puzzle": PuzzleProps & HTMLAttributes<SlidePuzzle> & RefAttributes<SlidePuzzle>;
    }
  }
}
