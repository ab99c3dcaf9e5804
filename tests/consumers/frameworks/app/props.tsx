import { createRef } from "react";
import { shuffle } from "slidewise";
import type { MoveDetail, SlidePuzzle } from "slidewise/element";

export const good = (
  <slide-puzzle
    key="one"
    ref={createRef<SlidePuzzle>()}
    className="wide"
    board={shuffle({ width: 3 })}
    alike={[[1, 2]]}
    marked={undefined}
    position={2}
    onmove={({ detail }) => detail satisfies MoveDetail}
    onpick={({ detail }) => detail.tile satisfies number}
    onClick={({ currentTarget }) => currentTarget.reset()}
  />
);

export const bad = [
  // @ts-expect-error: there is no such notation.
  <slide-puzzle key="notation" notation="tiles" />,
  // @ts-expect-error: React would listen for "Solved".
  <slide-puzzle key="event" onSolved={() => {}} />,
  // @ts-expect-error: it is no input.
  <slide-puzzle key="ref" ref={createRef<HTMLInputElement>()} />,
  // @ts-expect-error: it can only be read.
  <slide-puzzle key="current" current={undefined} />,
];
