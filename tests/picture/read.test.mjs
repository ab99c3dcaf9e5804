// Reads drawn games, and compares with the boards that they were drawn from.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { goalBoard, isSolvable, shuffle } from "slidewise";
import { readPicture } from "slidewise/picture";
import { cartoon, numbers, painting, picture } from "./art.mjs";
import { game, photo, scaled, screen, withButtons } from "./scenes.mjs";

const GAMES = {
  "wooden gaps": [5, 5, { tile: [49, 49], gap: 7, grain: 14 }],
  "no gaps": [4, 4, { gap: 0 }],
  "bevels and a white blank": [4, 4, { tile: [70, 70], gap: 2, bevel: 3, blank: [255, 255, 255] }],
  "oblong tiles at a broken pitch": [4, 3, { tile: [80.4, 57.3], gap: 3 }],
  "a tall board with numbers on it": [3, 5, { tile: [64, 64], gap: 4, badges: true }],
  "gaps that hide the picture": [3, 3, { tile: [90, 90], gap: 3, hiding: true }],
};

function assertNear(actual, expected, pixels) {
  const misses = actual.flat().map((value, at) => Math.abs(value - expected.flat()[at]));
  assert.ok(Math.max(...misses) <= pixels, `${actual.join(" ")} is not ${expected.join(" ")}`);
}

function assertSure(reading, board) {
  assert.deepEqual([reading.board, reading.doubtful], [board, []]);
}

function wrongCells({ board: { tiles }, alike }, board) {
  const same = (a, b) => a === b || alike.some((group) => group.includes(a) && group.includes(b));
  return [...tiles.keys()].filter((cell) => !same(tiles[cell], board.tiles[cell]));
}

for (const [seed, [name, [width, height, style]]] of Object.entries(GAMES).entries()) {
  describe(`a game with ${name}`, () => {
    const board = shuffle({ width, height, seed });
    const paint = painting(seed);
    const shot = game(board, paint, style);
    const finished = picture(paint, Math.round(shot.width * 0.8), Math.round(shot.height * 0.8));

    it("is put together with no finished picture", () => {
      assert.deepEqual(readPicture(shot).board, board);
    });

    it("is found on a busy screen", () => {
      const { pixels, corners } = screen(shot);
      const reading = readPicture(pixels, { finished });
      assertSure(reading, board);
      assertNear(reading.corners, corners, 2 + (style.bevel ?? 0));
    });

    it("is read from a photo whose corners are a little off", () => {
      const { pixels, corners } = photo(shot, { seed });
      const rough = corners.map(([x, y], index) => [x + (index % 2 ? 3 : -2), y + index - 2]);
      assert.deepEqual(
        readPicture(pixels, { finished, corners: rough, width, height }).board,
        board,
      );
    });
  });
}

describe("buttons in line with the tiles", () => {
  const LAYOUTS = [
    [3, { sides: ["bottom"] }],
    [3, { sides: ["top"], share: 0.9, frame: [245, 245, 245] }],
    [
      3,
      {
        sides: ["bottom", "right"],
        tile: 64,
        fills: [
          [200, 40, 40],
          [40, 160, 60],
          [20, 20, 20],
        ],
      },
    ],
    [4, { sides: ["top", "bottom"], tile: 60, gap: 3 }],
  ];
  for (const [seed, [width, style]] of LAYOUTS.entries()) {
    it(`are left out at the ${style.sides.join(" and ")} of a ${width}x${width}`, () => {
      const [board, paint] = [shuffle({ width, seed }), painting(50 + seed)];
      const shot = withButtons(board, paint, style);
      const solved = withButtons(goalBoard("standard", width), paint, style);
      for (const finished of [undefined, picture(paint), solved]) {
        assertSure(readPicture(shot, { finished }), board);
      }
    });
  }

  it("are not seen in a finished row of plain sky", () => {
    const paint = painting(55);
    const sky = (u, v) => (v < 0.27 ? [120, 170, 240] : paint(u, v));
    const rest = shuffle({ width: 4, height: 3, seed: 1 }).tiles.map((tile) => tile && tile + 4);
    const board = { width: 4, height: 4, tiles: [1, 2, 3, 4, ...rest] };
    const reading = readPicture(withButtons(board, sky, { sides: [], tile: 60 }));
    assert.deepEqual([reading.board.height, wrongCells(reading, board)], [4, []]);
  });
});

describe("a finished picture", () => {
  const [board, solved] = [shuffle({ width: 4, seed: 1 }), goalBoard("standard", 4)];
  const paint = painting(20);
  const shot = game(board, paint);

  it("may be a screenshot, of the same screen or another", () => {
    for (const place of [{}, { size: [700, 500], at: [220, 200] }]) {
      const finished = screen(game(solved, paint), place).pixels;
      assertSure(readPicture(screen(shot).pixels, { finished }), board);
    }
  });

  it("may be wider than the game shows", () => {
    const finished = picture((u, v) => paint(1.5 * u - 0.25, v), 450, 300);
    assertSure(readPicture(shot, { finished }), board);
  });

  it("may have a border", () => {
    const bordered = (u, v) =>
      Math.min(u, v, 1 - u, 1 - v) < 0.07
        ? [250, 250, 250]
        : paint((u - 0.07) / 0.86, (v - 0.07) / 0.86);
    assertSure(readPicture(shot, { finished: picture(bordered) }), board);
  });

  it("matches a screenshot at any scale", () => {
    for (const factor of [0.6, 1.37, 8]) {
      assertSure(readPicture(scaled(shot, factor), { finished: picture(paint) }), board);
    }
  });

  it("may show plain numbered tiles", () => {
    const [start, finished] = [board, solved].map((each) => game(each, numbers(4, 4)));
    assertSure(readPicture(start, { finished }), board);
  });

  it("is numbered by the goal", () => {
    const goal = goalBoard("spiral", 4);
    const start = shuffle({ width: 4, goal, seed: 2 });
    const homes = goal.tiles.map((_, tile) => goal.tiles.indexOf(tile));
    const spiral = game(start, paint, { homes });
    assertSure(readPicture(spiral, { finished: picture(paint), goal: "spiral" }), start);
    assert.deepEqual(readPicture(spiral, { goal }).board, start);
  });
});

describe("a reading", () => {
  const board = shuffle({ width: 4, seed: 3 });
  const paint = painting(30);

  it("gives each cell without its gap", () => {
    const { cells } = readPicture(game(board, paint, { tile: [60, 50], gap: 6 }));
    const cell = (_, index) => {
      const [x, y] = [66 * (index % 4), 56 * Math.floor(index / 4)];
      return [x, y, x + 60, y, x + 60, y + 50, x, y + 50];
    };
    assertNear(cells.flat(), board.tiles.map(cell), 1);
  });

  it("groups look-alike tiles, and numbers them so that the board can be solved", () => {
    const sky = (u, v) => (v < 0.26 && u < 0.76 ? [120, 170, 240] : paint(u, v));
    for (const seed of [1, 2, 3, 4]) {
      const start = shuffle({ width: 4, seed });
      const reading = readPicture(game(start, sky), { finished: picture(sky) });
      assert.deepEqual([reading.alike, reading.doubtful], [[[1, 2, 3]], []]);
      assert.deepEqual(wrongCells(reading, start), []);
      assert.ok(isSolvable(reading.board));
    }
  });

  it("doubts two tiles of a board that cannot be solved, and leaves it as it is shown", () => {
    const tiles = board.tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
    const reading = readPicture(game({ ...board, tiles }, paint), { finished: picture(paint) });
    assert.deepEqual(reading.board.tiles, tiles);
    assert.equal(reading.doubtful.length, 2);
  });

  it("doubts the blank if the game leaves out another piece than the goal does", () => {
    const homes = [...board.tiles.keys()];
    const { doubtful } = readPicture(game(board, paint, { homes }), { finished: picture(paint) });
    assert.ok(doubtful.includes(board.tiles.indexOf(0)));
  });

  it("doubts a solved grid on a screen, which may be a hint beside the puzzle", () => {
    const { pixels } = screen(game(goalBoard("standard", 4), paint));
    assert.equal(readPicture(pixels, { finished: picture(paint) }).doubtful.length, 16);
  });

  it("doubts every cell of a flat cartoon that it has wrong", () => {
    let right = 0;
    for (let seed = 0; seed < 12; seed++) {
      const [width, art] = [3 + (seed % 3), cartoon(seed)];
      const start = shuffle({ width, seed });
      const shot = game(start, art, { gap: 2 * (seed % 4), bevel: seed % 2 });
      assert.deepEqual(wrongCells(readPicture(shot, { finished: picture(art) }), start), []);
      const reading = readPicture(shot, { width, height: width });
      const wrong = wrongCells(reading, start);
      if (wrong.length === 0) right++;
      const unseen = wrong.filter((cell) => !reading.doubtful.includes(cell));
      assert.deepEqual(unseen, [], `seed ${seed}`);
    }
    assert.ok(right >= 8, `${right} of 12 were put together`);
  });
});
