// Puts the picture together from its seams alone. A beam fills the places row by row, once from
// each corner, and exchanges and shifts improve its result. A cell is sure if every arrangement
// that fits about as well agrees on it, and good seams tie it to the bulk of the picture.

import {
  type Arrangement,
  areAlike,
  type Cells,
  exchanged,
  FINE,
  isBusy,
  lookAlikes,
  pairsOf,
} from "./arrangement.js";
import { beam } from "./beam.js";
import { cheapest, median, range } from "./numbers.js";
import { texture } from "./patches.js";
import { type Joint, jointsOf } from "./seams.js";

/** About how many seams are looked up to improve a beam's result. */
const IMPROVING_WORK = 1_000_000;

/** The weight, against one seam's cost, of a blank being plain. */
const PLAINNESS = 0.7;

/** A rival fits about as well if it costs this much more, times the root of the cells it moves. */
const MARGIN = 0.3;

/** A good seam costs less than this, and misses by less than this share of its sides' usual miss. */
const GOOD_COST = 0.5;
const GOOD_SHARE = 0.8;

export function assemble(cells: Cells): Arrangement {
  const { width, height, blankHome } = cells;
  const count = width * height;
  const joints = jointsOf(cells);
  const patches = cells.faces.map((face) => cells.patches.patch(face, FINE));
  const inset = ([from, to]: [number, number]): [number, number] => [
    0.85 * from + 0.15 * to,
    0.15 * from + 0.85 * to,
  ];
  const textures = cells.faces.map(({ x, y }) =>
    texture(cells.patches.patch({ x: inset(x), y: inset(y) }, FINE)),
  );
  const asBlank = textures.map((value) => PLAINNESS * Math.log(2 + value));
  const total = (cellAt: number[]) => {
    let cost = asBlank[cellAt[blankHome] ?? 0] ?? 0;
    for (const { before, after, seams } of joints)
      cost += seams.costs.get(cellAt[before] ?? 0, cellAt[after] ?? 0);
    return cost;
  };

  const orders = range(4).map((corner) =>
    range(count).map((index) => {
      const [x, y] =
        corner % 3
          ? [Math.floor(index / height), index % height]
          : [index % width, Math.floor(index / width)];
      return (corner & 2 ? height - 1 - y : y) * width + (corner & 1 ? width - 1 - x : x);
    }),
  );
  const filled = orders.map((order) => beam(order, joints, blankHome, asBlank));
  const improved = filled.map(([first = []]) => {
    let cellAt = first;
    for (let work = 0; work < IMPROVING_WORK; work += count ** 3) {
      const next = cheapest([cellAt, ...variations(cellAt, cells)], total);
      if (next === cellAt) break;
      cellAt = next;
    }
    return cellAt;
  });
  const cellAt = cheapest(improved, total);
  const blank = cellAt[blankHome] ?? 0;
  const alike = lookAlikes(patches, blank);

  const least = total(cellAt);
  const fitsAsWell = (rival: number[]) => {
    const moved = rival.filter((cell, place) => cell !== cellAt[place]).length;
    return total(rival) <= least + MARGIN * Math.sqrt(moved);
  };
  const doubtful = new Set(loose(cellAt, joints, blankHome));
  if (isBusy(textures, blank)) doubtful.add(blank);
  for (const rival of [...improved, ...filled.flat(), ...variations(cellAt, cells)]) {
    if (!fitsAsWell(rival)) continue;
    for (const [place, cell] of cellAt.entries()) {
      if (!areAlike(alike, cell, rival[place] ?? 0)) doubtful.add(cell);
    }
  }
  const pairs = pairsOf(count).filter((pair) => !pair.includes(blankHome));
  const closest = cheapest(pairs, (pair) => total(exchanged(cellAt, pair)));
  return { cellAt, alike, doubtful, closest, isClose: fitsAsWell(exchanged(cellAt, closest)) };
}

/** The arrangements that differ by an exchange, or by turning rows or columns round. */
function variations(cellAt: number[], { width, height, blankHome }: Cells): number[][] {
  const turned = (lines: number, length: number, place: (line: number, along: number) => number) =>
    pairsOf(lines + 1).flatMap(([first, end]) =>
      range(length - 1).map((by) => {
        const result = [...cellAt];
        for (let line = first; line < end; line++) {
          for (let along = 0; along < length; along++) {
            result[place(line, along)] = cellAt[place(line, (along + by + 1) % length)] ?? 0;
          }
        }
        return result;
      }),
    );
  // A picture with like borders may be cut in the wrong place, with its blank right all the same.
  const rolled = range(cellAt.length).map((by) => {
    const from = (place: number) =>
      ((Math.floor(place / width) + Math.floor(by / width)) % height) * width +
      ((place + by) % width);
    const result = cellAt.map((_, place) => cellAt[from(place)] ?? 0);
    return exchanged(result, [blankHome, result.indexOf(cellAt[blankHome] ?? 0)]);
  });
  return [
    ...rolled,
    ...pairsOf(cellAt.length).map((pair) => exchanged(cellAt, pair)),
    ...turned(height, width, (row, column) => row * width + column),
    ...turned(width, height, (column, row) => row * width + column),
  ];
}

/** The cells that no chain of good seams ties to most of the others. */
function loose(cellAt: number[], joints: Joint[], blankHome: number): number[] {
  let parts = range(cellAt.length);
  for (const { before, after, seams } of joints) {
    const [a, b] = [cellAt[before] ?? 0, cellAt[after] ?? 0];
    const usual = median([...seams.misses.row(a), ...seams.misses.column(b)]);
    if (seams.costs.get(a, b) > GOOD_COST || seams.misses.get(a, b) > GOOD_SHARE * usual) continue;
    const [kept = 0, merged] = [parts[before], parts[after]];
    parts = parts.map((part) => (part === merged ? kept : part));
  }
  const size = (part: number) => parts.filter((other) => other === part).length;
  const bulk = cheapest(parts, (part) => -size(part));
  if (size(bulk) < 0.6 * cellAt.length) return cellAt;
  return cellAt.filter((_, place) => parts[place] !== bulk && place !== blankHome);
}
