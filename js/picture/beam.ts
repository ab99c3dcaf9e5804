// Fills the places of a picture one by one, keeping only the cheapest fillings of each length.

import { range } from "./numbers.js";
import type { Joint } from "./seams.js";

/** The first places of an arrangement, as a list that runs backwards. */
interface Filling {
  cell: number;
  cost: number;
  earlier: Filling | undefined;
}

/** About how many cells are tried in all. */
const BEAM_WORK = 200_000;

/** The best arrangements that a beam finds when it fills the places in `order`, the best first. */
export function beam(
  order: number[],
  joints: Joint[],
  blankHome: number,
  asBlank: number[],
): number[][] {
  const count = order.length;
  const breadth = Math.min(400, Math.ceil(BEAM_WORK / count ** 2));
  const cellAt = range(count);
  const used = new Uint8Array(count);
  const unpack = (filling: Filling | undefined, depth: number) => {
    used.fill(0);
    for (let link = filling, index = depth; link; link = link.earlier) {
      cellAt[order[--index] ?? 0] = link.cell;
      used[link.cell] = 1;
    }
  };
  let fillings: (Filling | undefined)[] = [undefined];
  for (const [depth, place] of order.entries()) {
    const done = order.slice(0, depth);
    const fromBefore = joints.filter(
      ({ before, after }) => after === place && done.includes(before),
    );
    const fromAfter = joints.filter(
      ({ before, after }) => before === place && done.includes(after),
    );
    const costs = new Float64Array(fillings.length * count).fill(Infinity);
    for (const [index, filling] of fillings.entries()) {
      unpack(filling, depth);
      for (let cell = 0; cell < count; cell++) {
        if (used[cell]) continue;
        let cost = (filling?.cost ?? 0) + (place === blankHome ? (asBlank[cell] ?? 0) : 0);
        for (const { before, seams } of fromBefore)
          cost += seams.costs.get(cellAt[before] ?? 0, cell);
        for (const { after, seams } of fromAfter) cost += seams.costs.get(cell, cellAt[after] ?? 0);
        costs[index * count + cell] = cost;
      }
    }
    const worst = costs.filter(Number.isFinite).sort().slice(0, breadth).at(-1) ?? 0;
    const next: Filling[] = [];
    costs.forEach((cost, at) => {
      if (cost <= worst)
        next.push({ cell: at % count, cost, earlier: fillings[Math.floor(at / count)] });
    });
    fillings = next.sort((a, b) => a.cost - b.cost).slice(0, breadth);
  }
  return fillings.map((filling) => {
    unpack(filling, count);
    return [...cellAt];
  });
}
