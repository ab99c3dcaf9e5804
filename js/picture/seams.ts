// How well each cell's side continues into each other's. A side predicts the pixels beyond it, and
// a miss counts for less where the picture is busy (after Gallagher, 2012).

import type { Cells } from "./arrangement.js";
import { Matrix, mean, range, sum } from "./numbers.js";
import type { Box, Patch, Span } from "./patches.js";

/** The seams along one axis, from the cell before to the cell after. */
interface Seams {
  /** How far the two sides miss each other. */
  misses: Matrix;
  /** The miss relative to those of both sides' other partners: minus the log of a likelihood. */
  costs: Matrix;
}

/** Two neighbouring places, neither of them the blank's. */
export interface Joint {
  before: number;
  after: number;
  seams: Seams;
}

interface Side {
  /** The outermost colours, as brightness and two differences. */
  colours: Patch;
  /** What lies beyond them, and one over the variance of that guess. */
  beyond: Patch;
  precision: Patch;
}

const MOST_SAMPLES = 32;

/** The share of its last change that a colour is expected to go on with. */
const CARRY = 0.25;

/** The variance of a guess where the picture is flat: of brightness, and of the two differences. */
const FLAT_VARIANCE = [6, 2, 2];

/** How fast a partner's likelihood falls with its miss, and the miss of having no partner. */
const SHARPNESS = 3;
const UNPARTNERED = 3;

export function jointsOf(cells: Cells): Joint[] {
  const { width, height, blankHome } = cells;
  const [across, down] = [seamsAlong(cells, "x"), seamsAlong(cells, "y")];
  return range(width * height)
    .flatMap((after) => [
      ...(after % width ? [{ before: after - 1, after, seams: across }] : []),
      ...(after >= width ? [{ before: after - width, after, seams: down }] : []),
    ])
    .filter(({ before, after }) => before !== blankHome && after !== blankHome);
}

function seamsAlong(cells: Cells, axis: "x" | "y"): Seams {
  const { patches, faces } = cells;
  const length = (along: "x" | "y") => mean(faces.map((face) => face[along][1] - face[along][0]));
  const samples = Math.min(MOST_SAMPLES, Math.round(length(axis === "x" ? "y" : "x")));
  const depth = Math.max(1, Math.round(length(axis) / 100));
  const strip = (face: Box, from: number) => {
    const box = { ...face, [axis]: [from, from + depth] as Span };
    return opponent(axis === "x" ? patches.patch(box, 1, samples) : patches.patch(box, samples, 1));
  };
  const starts = faces.map((face) =>
    side(strip(face, face[axis][0]), strip(face, face[axis][0] + depth)),
  );
  const ends = faces.map((face) =>
    side(strip(face, face[axis][1] - depth), strip(face, face[axis][1] - 2 * depth)),
  );
  const misses = new Matrix(faces.length, (before, after) => {
    const [end, start] = [ends[before] as Side, starts[after] as Side];
    return before === after ? 99 : (miss(end, start) + miss(start, end)) / 2;
  });
  const rivals = (values: number[]) =>
    Math.log(sum([...values, UNPARTNERED].map((value) => Math.exp(-SHARPNESS * value)))) /
    SHARPNESS;
  const ofEnds = range(faces.length).map((cell) => rivals(misses.row(cell)));
  const ofStarts = range(faces.length).map((cell) => rivals(misses.column(cell)));
  const costs = new Matrix(faces.length, (before, after) => {
    const excess = misses.get(before, after) + ((ofEnds[before] ?? 0) + (ofStarts[after] ?? 0)) / 2;
    // One bad seam, as under a pointer, must not outweigh several good ones.
    return Math.log(1 + excess);
  });
  return { misses, costs };
}

/** Red, green and blue change together, and these three do not. */
function opponent(patch: Patch): Patch {
  for (let at = 0; at < patch.length; at += 3) {
    const [red = 0, green = 0, blue = 0] = patch.subarray(at, at + 3);
    patch.set([(red + green + blue) / 3, (red - blue) / 2, (red + blue) / 4 - green / 2], at);
  }
  return patch;
}

function side(colours: Patch, inner: Patch): Side {
  const slopes = colours.map((value, at) => value - (inner[at] ?? 0));
  const changes = colours.map((value, at) => {
    const along =
      (value - (colours[at - 3] ?? value)) ** 2 + (value - (colours[at + 3] ?? value)) ** 2;
    return (slopes[at] ?? 0) ** 2 + along / 2;
  });
  return {
    colours,
    beyond: colours.map((value, at) => value + CARRY * (slopes[at] ?? 0)),
    precision: changes.map((change, at) => {
      const near = (2 * change + (changes[at - 3] ?? change) + (changes[at + 3] ?? change)) / 4;
      return 1 / ((FLAT_VARIANCE[at % 3] ?? 0) + near);
    }),
  };
}

function miss({ beyond, precision }: Side, { colours }: Side): number {
  let total = 0;
  for (let at = 0; at < colours.length; ) {
    let square = 0;
    for (const end = at + 3; at < end; at++) {
      square += ((beyond[at] ?? 0) - (colours[at] ?? 0)) ** 2 * (precision[at] ?? 0);
    }
    total += Math.log(1 + square);
  }
  return (3 * total) / colours.length;
}
