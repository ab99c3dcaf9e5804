// Whether tiles are read by their numbers or as pieces of a picture, and the grids that are neither.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { shuffle } from "slidewise";
import { readPicture } from "slidewise/picture";
import { clouds, labelled, numbers, painting, paintOf, picture } from "./art.mjs";
import { game, screen, table } from "./scenes.mjs";

const board = shuffle({ width: 4, seed: 3 });
const paint = painting(30);

function assertReads(pixels, options, kind) {
  const reading = readPicture(pixels, options);
  assert.deepEqual([reading.kind, reading.board, reading.doubtful], [kind, board, []]);
}

const rowsOf = (width, height, number) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => number(x, y)));

const OTHER_GRIDS = {
  "a sudoku": rowsOf(9, 9, (x, y) =>
    (x * y + x) % 3 ? 0 : ((x + 3 * y + Math.floor(y / 3)) % 9) + 1,
  ),
  "a game of 2048": rowsOf(4, 4, (x, y) => (x + y === 6 ? 0 : 2 << ((x * x + 3 * y) % 6))),
  "a calendar": rowsOf(7, 5, (x, y) => Math.max(0, (7 * y + x - 2) % 32)),
  "a calculator": [
    [7, 8, 9, 0],
    [4, 5, 6, 0],
    [1, 2, 3, 0],
    ["0", "00", 0, 0],
  ],
};

describe("the kind of a reading", () => {
  it("is numbers for plain numbered tiles, alone or on a busy screen", () => {
    const shot = game(board, numbers(4, 4));
    for (const pixels of [shot, screen(shot).pixels]) assertReads(pixels, {}, "numbers");
  });

  it("is picture for tiles without numbers, whatever numbers are around them", () => {
    assertReads(game(board, paint), {}, "picture");
    assertReads(screen(game(board, paint)).pixels, { finished: picture(paint) }, "picture");
  });

  it("is numbers for tiles with both, and then the goal does not renumber them", () => {
    const shot = game(board, labelled(paint, 4, 4), { tile: [80, 80] });
    for (const options of [{}, { finished: picture(paint) }, { goal: "spiral" }]) {
      assertReads(shot, options, "numbers");
    }
  });

  it("is picture for the pieces of a picture that shows a calendar", () => {
    const month = table(OTHER_GRIDS["a calendar"], { pitch: 64, gap: 0, backdrop: paint });
    const art = paintOf(month);
    assertReads(game(board, art, { tile: [112, 80] }), { finished: month }, "picture");
  });
});

for (const [name, rows] of Object.entries(OTHER_GRIDS)) {
  describe(name, () => {
    const wash = clouds(5, 3);
    const backdrop = (u, v) => wash(u, v).map((part) => 150 + 0.4 * part);

    it("is refused, on plain paper or on a picture", () => {
      for (const pixels of [table(rows), table(rows, { backdrop })]) {
        assert.throws(() => readPicture(pixels), { code: "invalid-board" });
      }
    });

    it("is all in doubt if it is pointed out as a puzzle", () => {
      const pixels = table(rows, { backdrop });
      const [width, height] = [rows[0].length, rows.length];
      const [right, bottom] = [pixels.width - 3, pixels.height - 3];
      const corners = [
        [3, 3],
        [right, 3],
        [right, bottom],
        [3, bottom],
      ];
      assert.equal(readPicture(pixels, { corners, width, height }).doubtful.length, width * height);
    });
  });
}
