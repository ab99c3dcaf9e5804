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

/** Which of seven strokes each digit has, from the top, clockwise, and then the middle. */
const STROKES = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/** Whether a point of the unit square is inked when a number fills it. */
export function isInk(number, u, v) {
  const digits = `${number}`;
  if (u < 0 || u >= 1 || v < 0 || v >= 1) return false;
  const x = ((u * digits.length) % 1) * 1.3;
  const [left, right, upper] = [x < 0.25, x > 0.75, v < 0.5];
  const strokes = [
    v < 0.15,
    right && upper,
    right && !upper,
    v > 0.85,
    left && !upper,
    left && upper,
    Math.abs(v - 0.5) < 0.08,
  ];
  return (
    x < 1 &&
    strokes.some((on, bit) => on && (STROKES[digits[Math.floor(u * digits.length)]] >> bit) & 1)
  );
}

/** Plain tiles with their numbers. */
export function numbers(width, height) {
  return (u, v) => {
    const number = Math.floor(v * height) * width + Math.floor(u * width) + 1;
    const inked = isInk(number, ((u * width) % 1) * 2 - 0.5, ((v * height) % 1) * 2 - 0.5);
    return inked ? [40, 30, 20] : [230, 210, 170];
  };
}
