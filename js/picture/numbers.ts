// Small sums over lists of numbers.

/** The whole numbers below `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The first item of the least cost. There must be one. */
export function cheapest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  const costs = items.map((item) => cost(item));
  const least = costs.reduce((a, b) => Math.min(a, b));
  return items[Math.max(0, costs.indexOf(least))] as Item;
}

/** A number for each ordered pair of `size` things. */
export class Matrix {
  readonly size: number;
  readonly #values: Float64Array;

  constructor(size: number, value: (row: number, column: number) => number) {
    this.size = size;
    this.#values = new Float64Array(size * size).map((_, at) =>
      value(Math.floor(at / size), at % size),
    );
  }

  get(row: number, column: number): number {
    return this.#values[row * this.size + column] ?? 0;
  }

  row(row: number): number[] {
    return range(this.size).map((column) => this.get(row, column));
  }

  column(column: number): number[] {
    return range(this.size).map((row) => this.get(row, column));
  }
}
