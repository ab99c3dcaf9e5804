// Pictures to make puzzles of. A paint gives the colour at a point of the unit square.

/** Seeded numbers from `low` up to `high`. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return low + ((high - low) * ((mixed ^ (mixed >>> 14)) >>> 0)) / 2 ** 32;
  };
}

/** Pixels from the colour at each pixel's centre. */
export function painted(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt((at % width) + 0.5, Math.floor(at / width) + 0.5);
    for (let channel = 0; channel < 3; channel++) data[4 * at + channel] = colour[channel];
  }
  return { width, height, data };
}

export const picture = (paint, width = 300, height = width) =>
  painted(width, height, (x, y) => paint(x / width, y / height));

/** Pixels as a paint. */
export function paintOf({ width, height, data }) {
  return (u, v) => {
    const x = Math.max(0, Math.min(u * width - 0.5, width - 1.001));
    const y = Math.max(0, Math.min(v * height - 0.5, height - 1.001));
    const first = 4 * (width * Math.floor(y) + Math.floor(x));
    const row = (at) => data[at] + (data[at + 4] - data[at]) * (x % 1);
    const mixed = (at) => row(at) + (row(at + 4 * width) - row(at)) * (y % 1);
    return [mixed(first), mixed(first + 1), mixed(first + 2)];
  };
}

/** Smooth noise, with `detail` blobs to a side. */
export function clouds(seed, detail) {
  const random = randomFrom(seed);
  return paintOf(painted(detail, detail, () => [random(0, 255), random(0, 255), random(0, 255)]));
}

/** Soft colours with grain and some hard outlines, as a photograph has. */
export function painting(seed) {
  const [wash, blobs, grain, shapes] = [4, 11, 70, 7].map((detail) =>
    clouds(seed + detail, detail),
  );
  return paintOf(
    picture((u, v) => {
      const [shade, tint] = [grain(u, v)[0] / 6 + (shapes(u, v)[0] > 140 ? 45 : 0), blobs(u, v)];
      return wash(u, v).map((part, channel) => 0.4 * part + 0.3 * tint[channel] + shade);
    }),
  );
}

/** Discs of flat colour before a banded sky. */
export function cartoon(seed) {
  const random = randomFrom(seed);
  const colour = () => [random(20, 235), random(20, 235), random(20, 235)];
  const disc = () => ({
    x: random(),
    y: random(0.2, 1),
    radius: random(0.06, 0.3),
    fill: colour(),
  });
  const discs = Array.from({ length: 14 }, disc);
  return (u, v) =>
    discs.find(({ x, y, radius }) => (u - x) ** 2 + (v - y) ** 2 < radius ** 2)?.fill ??
    [90, 140, 200].map((part) => part + 6 * Math.floor(v * 14));
}

/** The line that a pen draws for each digit, as the x and y of its points on a grid of 7 by 10. */
const PEN = [
  "30 11 03 06 18 39 58 66 63 51 30",
  "12 40 49",
  "02 11 20 40 51 62 54 09 69",
  "01 20 40 51 53 34 55 66 67 58 39 19 08",
  "59 50 06 66",
  "60 10 04 33 54 66 58 39 19 08",
  "50 30 11 04 07 18 39 58 66 54 33 14 06",
  "00 60 29",
  "34 13 11 30 51 53 34 15 07 18 39 58 67 55 34",
  "63 55 36 15 03 11 30 51 62 65 58 39 19",
].map((line) => line.split(" ").map((point) => [...point].map(Number)));

/** Whether a point of the unit square is inked when a number fills it. */
export function isInk(number, u, v) {
  const digits = `${number}`;
  if (u < 0 || u >= 1 || v < 0 || v >= 1) return false;
  const [x, y] = [9 * ((u * digits.length) % 1) - 1.5, 10.6 * v - 0.8];
  return PEN[digits[Math.floor(u * digits.length)]].some(([toX, toY], index, points) => {
    const [fromX, fromY] = points[Math.max(0, index - 1)];
    const [across, down] = [toX - fromX, toY - fromY];
    const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1);
    const share = Math.max(0, Math.min(along, 1));
    return (x - fromX - share * across) ** 2 + (y - fromY - share * down) ** 2 < 0.8 ** 2;
  });
}

/** Whether a point of a square is inked by a number in its middle, which is `size` of it high. */
export function isLabel(number, u, v, size = 0.4) {
  const wide = Math.min(0.85, 0.8 * size * `${number}`.length);
  return isInk(number, (u - 0.5) / wide + 0.5, (v - 0.5) / size + 0.5);
}

/** Plain tiles with their numbers. */
export function numbers(width, height) {
  return (u, v) => {
    const number = Math.floor(v * height) * width + Math.floor(u * width) + 1;
    const inked = isLabel(number, (u * width) % 1, (v * height) % 1);
    return inked ? [40, 30, 20] : [230, 210, 170];
  };
}

/** A paint with each piece's number on a disc in its middle. */
export function labelled(paint, width, height) {
  return (u, v) => {
    const number = Math.floor(v * height) * width + Math.floor(u * width) + 1;
    const [x, y] = [(u * width) % 1, (v * height) % 1];
    if (Math.hypot(x - 0.5, y - 0.5) > 0.3) return paint(u, v);
    return isLabel(number, x, y, 0.28) ? [20, 20, 20] : [250, 250, 250];
  };
}
