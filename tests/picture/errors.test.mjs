// What the reader refuses, and how it says so.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PuzzleError, shuffle } from "slidewise";
import { readPicture } from "slidewise/picture";
import { cartoon, painted, painting, picture, randomFrom } from "./art.mjs";
import { game } from "./scenes.mjs";

const shot = game(shuffle({ width: 3, seed: 1 }), painting(1));

function assertRefuses(pixels, options, code, message) {
  assert.throws(() => readPicture(pixels, options), PuzzleError);
  assert.throws(() => readPicture(pixels, options), { code, message });
}

it("finds no puzzle in a picture that has none", () => {
  const random = randomFrom(1);
  const noise = painted(200, 200, () => [random(0, 255), random(0, 255), random(0, 255)]);
  const flat = [1, 3, 200].map((side) => picture(() => [9, 9, 9], side));
  const thin = picture(painting(2), 900, 2);
  for (const pixels of [picture(painting(2)), picture(cartoon(2)), noise, thin, ...flat]) {
    for (const options of [{}, { width: 4, height: 4 }, { finished: picture(painting(40)) }]) {
      assertRefuses(pixels, options, "invalid-board", /no puzzle/);
    }
  }
});

it("refuses the finished picture of another puzzle", () => {
  for (const finished of [
    picture(painting(40)),
    picture(cartoon(3)),
    picture(() => [0, 0, 0], 1),
  ]) {
    assertRefuses(shot, { finished }, "invalid-board", /not those of the finished picture/);
  }
});

it("names what is wrong with the pixels", () => {
  for (const pixels of [undefined, null, "cat.png", { ...shot, width: 5 }, { ...shot, data: [] }]) {
    assertRefuses(pixels, {}, "invalid-board", /screenshot must have a width, a height and data/);
  }
  assertRefuses(shot, { finished: "cat.png" }, "invalid-option", /finished must have/);
  assertRefuses({ ...shot, width: 9000, height: 9000 }, {}, "too-large", /9000x9000.*64 million/);
});

it("names what is wrong with an option", () => {
  const square = [0, 1, 3, 2].map((corner) => [170 * (corner & 1), 170 * (corner >> 1)]);
  const cases = [
    [7, /options must be an object/],
    [{ width: 1 }, /width must be a whole number from 2 to 16, not 1/],
    [{ height: "3" }, /height must be .* type string/],
    [{ corners: square.slice(1) }, /four points/],
    [{ corners: square.with(0, [Number.NaN, 0]) }, /four points/],
    [{ corners: square.toReversed() }, /clockwise/],
    [{ corners: square.with(2, [900, 900]) }, /lie on the screenshot/],
  ];
  for (const [options, message] of cases) assertRefuses(shot, options, "invalid-option", message);
  assertRefuses(shot, { width: 17 }, "too-large", /from 2 to 16/);
  assert.throws(() => readPicture(shot, { goal: "sideways" }), /sideways/);
  assert.throws(() => readPicture(shot, { goal: "1 2/3 0", width: 3, height: 3 }), /2x2/);
});

it("takes the largest picture that it allows, twice over", () => {
  const [side, factor] = [8000, 26];
  const enlarged = ({ width, height, data }) => {
    const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(side * side)];
    for (let y = 0; y < height * factor; y++) {
      for (let x = 0; x < width; x++) {
        const at = y * side + x * factor;
        to.fill(from[Math.floor(y / factor) * width + x], at, at + factor);
      }
    }
    return { width: side, height: side, data: new Uint8ClampedArray(to.buffer) };
  };
  const [board, paint] = [shuffle({ width: 3, seed: 1 }), painting(1)];
  const [start, finished] = [game(board, paint, { tile: [96, 96] }), picture(paint, 307)].map(
    enlarged,
  );
  assert.deepEqual(readPicture(start, { finished }).board, board);
  assert.deepEqual(readPicture(shot).board, board);
});
