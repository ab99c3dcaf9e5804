import { type MoveDetail, SlidePuzzle } from "slidewise/element";

const puzzle: SlidePuzzle = document.createElement("slide-puzzle");
puzzle.board = [1, 2, 0, 3];
puzzle.position = 1;
puzzle.addEventListener("solved", ({ detail }) => detail satisfies MoveDetail);
puzzle.addEventListener("click", ({ clientX }) => clientX satisfies number);
export const defined: boolean = puzzle instanceof SlidePuzzle;
// @ts-expect-error: a flag is no text.
puzzle.controls = "yes";
