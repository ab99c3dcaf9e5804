// The cells of a screenshot as the pieces of a picture. This is plain data, and is replaced rather
// than changed.

import type { Board } from "slidewise";
import type { Corners, Reading } from "slidewise/picture";

export interface Pieces {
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

export function piecesOf({ board, cells, alike, doubtful }: Reading, blankHome: number): Pieces {
  const { width, height, tiles } = board;
  const cellOf = (tile: number) => tiles.indexOf(tile);
  return {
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
