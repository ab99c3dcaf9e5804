// Boards and oracles for the package's tests. Nothing here uses the package.

/** A 15-puzzle that needs 80 moves, the most there is: its proof takes seconds. */
export const HARDEST = board(4, [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1]);

/** A board from its width and tiles. */
export function board(width, tiles) {
  return { width, height: tiles.length / width, tiles };
}

/** The standard goal. */
export function standard(width, height = width) {
  const cells = width * height;
  const tiles = Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
  return board(width, tiles);
}

/** A seeded source of whole numbers below a bound. */
export function randomBelow(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** The board after some moves of the blank, or `undefined` if one leaves the board. */
export function play({ width, height, tiles }, moves) {
  const after = [...tiles];
  let blank = after.indexOf(0);
  for (const move of moves) {
    const column = (blank % width) + (move === "r") - (move === "l");
    const row = Math.floor(blank / width) + (move === "d") - (move === "u");
    if (column < 0 || column >= width || row < 0 || row >= height) return undefined;
    after[blank] = after[row * width + column];
    blank = row * width + column;
    after[blank] = 0;
  }
  return board(width, after);
}

/** The board after some random tries at a move. */
export function scramble(start, tries, below) {
  let current = start;
  for (let count = 0; count < tries; count++) current = play(current, "udlr"[below(4)]) ?? current;
  return current;
}

/** The first shortest answer in `order`: breadth-first search meets them in that order. */
export function firstShortest(start, goal, order = "dlru") {
  const found = new Map([[`${start.tiles}`, { at: start, moves: "" }]]);
  for (const [key, { at, moves }] of found) {
    if (key === `${goal.tiles}`) return moves;
    for (const move of order) {
      const next = play(at, move);
      if (!next || found.has(`${next.tiles}`)) continue;
      found.set(`${next.tiles}`, { at: next, moves: moves + move });
    }
  }
}
