import { type MoveDetail, SlidePuzzle } from "slidewise/element";

const puzzle: SlidePuzzle = document.createElement("slide-puzzle");
puzzle.board = [1, 2, 0, 3];
puzzle.position = 1;
puzzle.addEventListener("solved", ({ detail }) => detail satisfies MoveDetail);
puzzle.addEventListener("click", ({ clientX }) => clientX satisfies number);
const hear = ({ detail }: CustomEvent<MoveDetail>) => detail.moves;
puzzle.removeEventListener("solved", hear);
// @ts-expect-error: a pick has another detail.
puzzle.removeEventListener("pick", hear);
puzzle.current?.width satisfies number | undefined;
// @ts-expect-error: it can only be read.
puzzle.current = undefined;
puzzle.reset();
export const defined: boolean = puzzle instanceof SlidePuzzle;
// @ts-expect-error: a flag is no text.
puzzle.controls = "yes";
