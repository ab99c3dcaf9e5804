// The cells of a screenshot as the pieces of a picture. This is plain data, and is replaced rather
// than changed.

import type { Board } from "slidewise";
import type { Corners, Reading } from "slidewise/picture";

export interface Pieces {
  /** A numbered cell belongs in the place of its number. */
  readonly kind: Reading["kind"];
  readonly width: number;
  readonly height: number;
  /** Where each cell is in the screenshot. */
  readonly cells: Corners[];
  /** The cell that belongs in each place of the picture. */
  readonly cellAt: number[];
  readonly blank: number;
  /** These two list cells. */
  readonly alike: number[][];
  readonly doubtful: number[];
  /** Whether a person has corrected them. */
  readonly corrected: boolean;
}

/** The board with its tiles in order, and the blank in one cell. */
export function inOrder(width: number, height: number, blank: number): Board {
  const tile = (_: unknown, cell: number) => (cell === blank ? 0 : cell < blank ? cell + 1 : cell);
  return { width, height, tiles: Array.from({ length: width * height }, tile) };
}

/** The pieces of a reading. The blank belongs in the last place, unless another is given. */
export function piecesOf(
  { kind, board, cells, alike, doubtful }: Omit<Reading, "corners">,
  blankHome = cells.length - 1,
): Pieces {
  const { width, height, tiles } = board;
  const cellOf = (tile: number) => tiles.indexOf(tile);
  return {
    kind,
    width,
    height,
    cells,
    cellAt: inOrder(width, height, blankHome).tiles.map(cellOf),
    blank: cellOf(0),
    alike: alike.map((group) => group.map(cellOf)),
    doubtful,
    corrected: false,
  };
}

/** The puzzle that the pieces make, numbered by their places in the picture. */
export function puzzleOfPieces({ width, height, cellAt, blank, alike }: Pieces) {
  const goal = inOrder(width, height, cellAt.indexOf(blank));
  const tileIn = (cell: number) => goal.tiles[cellAt.indexOf(cell)] ?? 0;
  const start = { width, height, tiles: cellAt.map((_, cell) => tileIn(cell)) };
  return { start, goal, alike: alike.map((group) => group.map(tileIn).sort((a, b) => a - b)) };
}

/** Exchanges the places of two cells' pieces, which are then no longer in doubt. */
export function withExchange(pieces: Pieces, first: number, second: number): Pieces {
  return {
    ...pieces,
    cellAt: pieces.cellAt.map((cell) => (cell === first ? second : cell === second ? first : cell)),
    doubtful: pieces.doubtful.filter((cell) => cell !== first && cell !== second),
    corrected: true,
  };
}

/** Takes another cell for the blank. The one that was taken for it gets that cell's place. */
export function withBlank(pieces: Pieces, blank: number): Pieces {
  const groups = pieces.alike.map((group) => group.filter((cell) => cell !== blank));
  return {
    ...withExchange(pieces, pieces.blank, blank),
    blank,
    alike: groups.filter((group) => group.length > 1),
  };
}

/** Whether so much is in doubt that marks would not help. */
export function isGuesswork({ kind, doubtful, cells, corrected }: Pieces): boolean {
  return kind === "picture" && doubtful.length > (corrected ? 0.3 : 0.6) * cells.length;
}
