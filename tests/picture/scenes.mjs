// Draws games as screenshots and cameras show them.

import { clouds, isInk, isLabel, painted, painting, paintOf, randomFrom } from "./art.mjs";

const WOOD = [112, 96, 72];

/**
 * A board of `paint`, cropped to its tiles. Lengths are in pixels. A `hiding` gap covers part of
 * the picture. `homes` gives the place in the picture of each tile.
 */
export function game(board, paint, style = {}) {
  const { tile = [56, 56], gap = 5, bevel = 0, frame = WOOD, grain = 0 } = style;
  const { blank = frame.map((part) => part / 2), badges, hiding, homes } = style;
  const { width, height, tiles } = board;
  const [across, down] = [width * (tile[0] + gap) - gap, height * (tile[1] + gap) - gap];
  const noise = clouds(1, 128);
  return painted(Math.round(across), Math.round(down), (x, y) => {
    const [inX, inY] = [x % (tile[0] + gap), y % (tile[1] + gap)];
    const number = tiles[Math.floor(y / (tile[1] + gap)) * width + Math.floor(x / (tile[0] + gap))];
    const isGap = inX >= tile[0] || inY >= tile[1];
    if (isGap || !number) {
      const rough = grain * (noise(x / across, y / down)[0] / 128 - 1);
      return (isGap ? frame : blank).map((part) => part + rough);
    }
    if (badges && inX > 3 && inY > 3 && inX < 0.36 * tile[0] && inY < 0.3 * tile[1]) {
      const inked = isInk(
        number,
        (inX - 5) / (0.36 * tile[0] - 6),
        (inY - 5) / (0.3 * tile[1] - 7),
      );
      return inked ? [255, 255, 255] : [20, 20, 20];
    }
    const home = homes ? homes[number] : number - 1;
    const [column, row] = [home % width, Math.floor(home / width)];
    const colour = hiding
      ? paint((column * (tile[0] + gap) + inX) / across, (row * (tile[1] + gap) + inY) / down)
      : paint((column + inX / tile[0]) / width, (row + inY / tile[1]) / height);
    if (Math.min(inX, inY) < bevel) return colour.map((part) => 0.6 * part + 100);
    return Math.min(tile[0] - inX, tile[1] - inY) < bevel
      ? colour.map((part) => 0.55 * part)
      : colour;
  });
}

/** A game in its frame at `at`, amid a backdrop, a toolbar, lines of text and a grid of icons. */
export function screen(
  shot,
  { size = [960, 600], at = [300, 120], frame = WOOD, backdrop = painting(99) } = {},
) {
  const pixels = painted(...size, (x, y) => {
    const [inX, inY] = [Math.floor(x - at[0]), Math.floor(y - at[1])];
    const outside = Math.max(-inX, -inY, inX - shot.width + 1, inY - shot.height + 1);
    if (outside <= 0) return shot.data.subarray(4 * (inY * shot.width + inX));
    if (outside < 16) return frame.map((part) => (outside < 11 ? part : 0.7 * part));
    if (y < 36) return x % 90 < 80 && y > 6 && y < 30 ? [90, 90, 110] : [30, 30, 45];
    if (x < 200 && y > size[1] - 140) {
      const letter = (Math.floor(x / 9) * 7 + Math.floor(y / 16) * 3) % 10;
      return isInk(letter, (x % 9) / 8, (y % 16) / 10) ? [20, 20, 20] : [220, 210, 180];
    }
    if (x > size[0] - 130 && y > size[1] - 170) {
      const icon = 60 + ((Math.floor(x / 34) * 53 + Math.floor(y / 34) * 97) % 150);
      return x % 34 < 29 && y % 34 < 29 ? [icon, 200 - icon, 90] : [40, 36, 30];
    }
    return backdrop(x / size[0], y / size[1]);
  });
  const [right, bottom] = [at[0] + shot.width, at[1] + shot.height];
  return { pixels, corners: [at, [right, at[1]], [right, bottom], [at[0], bottom]] };
}

/** A slanted, unevenly lit and noisy photo of a game, with its true corners. */
export function photo(shot, { skew = 0.07, slant = 0.15, seed = 0 } = {}) {
  const [paint, random] = [paintOf(shot), randomFrom(seed)];
  const [across, down] = [1.2 * shot.width, 1.2 * shot.height];
  const pixels = painted(Math.round(1.6 * across), Math.round(1.5 * down), (x, y) => {
    const [fromLeft, fromTop] = [x / across - 0.2, y / down - 0.15];
    const v = fromTop / (1 - slant * fromTop);
    const u = fromLeft * (1 + slant * v) - skew * v;
    const colour = Math.max(-u, -v, u - 1, v - 1) < 0 ? paint(u, v) : WOOD;
    const light = 1 - 0.35 * v - 0.3 * (u - 0.6) ** 2;
    return colour.map(
      (part, channel) => 18 + part * light * (0.8 + 0.07 * channel) + random(-9, 9),
    );
  });
  const place = ([u, v]) => [
    across * (0.2 + (u + skew * v) / (1 + slant * v)),
    down * (0.15 + v / (1 + slant * v)),
  ];
  return {
    pixels,
    corners: [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(place),
  };
}

export function scaled(pixels, factor) {
  const paint = paintOf(pixels);
  const [width, height] = [Math.round(pixels.width * factor), Math.round(pixels.height * factor)];
  return painted(width, height, (x, y) => paint(x / width, y / height));
}

/**
 * A game on a plain page, with a labelled button beside each of its outer tiles on some `sides`.
 * A button is `share` of a tile deep, and `apart` pixels further off than the tiles' own gap.
 */
export function withButtons(board, paint, style = {}) {
  const { tile = 90, gap = 6, sides = ["bottom"], share = 1, apart = 0, frame = WOOD } = style;
  const { fills = [[60, 110, 220]], ink = [255, 255, 255] } = style;
  const shot = game(board, paint, { ...style, tile: [tile, tile], gap, frame });
  const margin = tile + 60;
  return painted(shot.width + 2 * margin, shot.height + 2 * margin, (left, top) => {
    const [x, y] = [left - margin, top - margin];
    const beyond = { left: -x, top: -y, right: x - shot.width, bottom: y - shot.height };
    const outside = Object.keys(beyond).filter((side) => beyond[side] > 0);
    if (outside.length === 0)
      return shot.data.subarray(4 * (Math.floor(y) * shot.width + Math.floor(x)));
    const [side] = outside;
    if (outside.length > 1 || !sides.includes(side)) return frame;
    const isRow = side === "top" || side === "bottom";
    const along = isRow ? x : y;
    const [u, v] = [(along % (tile + gap)) / tile, (beyond[side] - gap - apart) / (share * tile)];
    if (u > 1 || v < 0 || v > 1) return frame;
    const index = Math.floor(along / (tile + gap));
    const label = 4071 + 1325 * index;
    return isLabel(label, u, side === "top" ? 1 - v : v, 0.2) ? ink : fills[index % fills.length];
  });
}

/** Rows of numbers in ruled cells, on a `backdrop`. A 0 is an empty cell. */
export function table(rows, { pitch = 56, gap = 3, backdrop = () => [240, 236, 228] } = {}) {
  const [across, down] = [rows[0].length * pitch + gap, rows.length * pitch + gap];
  return painted(across, down, (x, y) => {
    const [u, v] = [x, y].map((at) => ((at % pitch) - gap) / (pitch - gap));
    if (u < 0 || v < 0) return [90, 80, 70];
    const number = rows[Math.floor(y / pitch)][Math.floor(x / pitch)];
    return number && isLabel(number, u, v) ? [10, 10, 10] : backdrop(x / across, y / down);
  });
}
