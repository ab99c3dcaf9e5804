// The assignment problem, by the Hungarian method with shortest augmenting paths (Jonker and
// Volgenant, 1987). Prices on rows and columns keep every reduced cost at zero or more.

import { type Matrix, range } from "./numbers.js";

/** The row for each column, such that no row is used twice and the total cost is least. */
export function assign(costs: Matrix): number[] {
  const { size } = costs;
  const free = -1;
  const rowPrices = new Float64Array(size);
  // One more column holds the row that is being added.
  const columns = range(size + 1).map((index) => ({
    index,
    row: free,
    price: 0,
    slack: 0,
    from: 0,
    seen: false,
  }));
  type Column = (typeof columns)[number];
  for (let row = 0; row < size; row++) {
    for (const column of columns) [column.slack, column.seen] = [Infinity, false];
    let current = columns[size] as Column;
    current.row = row;
    while (current.row !== free) {
      current.seen = true;
      let nearest = current;
      for (const column of columns) {
        if (column.seen) continue;
        const slack =
          costs.get(current.row, column.index) - (rowPrices[current.row] ?? 0) - column.price;
        if (slack < column.slack) [column.slack, column.from] = [slack, current.index];
        if (nearest === current || column.slack < nearest.slack) nearest = column;
      }
      const rise = nearest.slack;
      for (const column of columns) {
        if (column.seen) {
          rowPrices[column.row] = (rowPrices[column.row] ?? 0) + rise;
          column.price -= rise;
        } else column.slack -= rise;
      }
      current = nearest;
    }
    while (current.index !== size) {
      const before = columns[current.from] as Column;
      current.row = before.row;
      current = before;
    }
  }
  return columns.slice(0, size).map(({ row }) => row);
}
