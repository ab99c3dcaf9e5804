// Decodes Brotli (RFC 7932) for browsers, which have no synchronous decoder of their own.
//
// It reads only what the build writes, and checks nothing: one stream with no dictionary words and
// no metadata, whose literals are in the context mode LSB6. The dictionary is what makes a whole
// decoder larger than all that Brotli saves.

/** A canonical prefix code: how many codes have each length, and the symbols in their order. */
interface Code {
  counts: Uint16Array;
  symbols: number[];
}

/** For each symbol: how many extra bits follow it, and the value that they are added to. */
type Ranges = [extra: number, base: number][];

function ranges(base: number, extras: number[]): Ranges {
  let next = base;
  return extras.map((extra) => {
    next += 2 ** extra;
    return [extra, next - 2 ** extra];
  });
}

/** The order in which the lengths of the code for code lengths are stored. */
const LENGTH_ORDER = [1, 2, 3, 4, 0, 5, 17, 6, 16, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/** By a command's upper bits: the upper bits of its insert and copy symbols. */
const INSERT_CELLS = [0, 0, 0, 0, 8, 8, 0, 16, 8, 16, 16];
const COPY_CELLS = [0, 8, 0, 8, 0, 8, 16, 0, 16, 8, 16];

const at = <Item>(list: ArrayLike<Item>, index: number) => list[index] as Item;

/** The `length` bytes that `input` stands for. */
export function decodeBrotli(input: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const blockLengths = ranges(
    1,
    [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 24],
  );
  const insertLengths = ranges(
    0,
    [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14, 24],
  );
  const copyLengths = ranges(
    2,
    [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 24],
  );
  const output = new Uint8Array(length);
  /** The last four distances, the latest first. */
  const recent = [4, 11, 15, 16];
  let [position, written] = [0, 0];

  function bits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) {
      value |= ((at(input, position >> 3) >> (position & 7)) & 1) << bit;
    }
    return value;
  }

  function valueIn(table: Ranges, symbol: number): number {
    const range = at(table, symbol);
    return range[1] + bits(range[0]);
  }

  /** A number from 1 to 256. */
  function count(): number {
    if (!bits(1)) return 1;
    const width = bits(3);
    return (1 << width) + bits(width) + 1;
  }

  function symbol({ counts, symbols }: Code): number {
    if (symbols.length === 1) return at(symbols, 0);
    // `rank` counts from the first code of this length, and `shorter` codes come before that.
    for (let size = 1, rank = 0, shorter = 0; ; size++) {
      rank = (rank << 1) | ((at(input, position >> 3) >> (position++ & 7)) & 1);
      const here = at(counts, size);
      if (rank < here) return at(symbols, shorter + rank);
      rank -= here;
      shorter += here;
    }
  }

  function codeOf(lengths: number[]): Code {
    const bySize = Array.from({ length: 16 }, (): number[] => []);
    lengths.forEach((size, symbol) => {
      if (size > 0) at(bySize, size).push(symbol);
    });
    return { counts: Uint16Array.from(bySize, (some) => some.length), symbols: bySize.flat() };
  }

  /** Sections 3.4 and 3.5. */
  function readCode(alphabet: number): Code {
    const lengths: number[] = [];
    const skipped = bits(2);
    if (skipped === 1) {
      const listed = Array.from({ length: bits(2) + 1 }, () => bits(32 - Math.clz32(alphabet - 1)));
      const shapes = [[1], [1, 1], [1, 2, 2], [2, 2, 2, 2], [1, 2, 3, 3]];
      const shape = at(shapes, listed.length - 1 + (listed.length === 4 ? bits(1) : 0));
      for (const [index, one] of listed.entries()) lengths[one] = at(shape, index);
      return codeOf(lengths);
    }
    const fixed = codeOf([2, 4, 3, 2, 2, 4]);
    const sizes: number[] = [];
    for (let index = skipped, space = 32; index < 18 && space > 0; index++) {
      const size = symbol(fixed);
      sizes[at(LENGTH_ORDER, index)] = size;
      if (size > 0) space -= 32 >> size;
    }
    const sizeCode = codeOf(sizes);
    for (let space = 1 << 15, nonZero = 8, previous = 0, run = 0; space > 0; ) {
      const next = symbol(sizeCode);
      const size = next < 16 ? next : next === 16 ? nonZero : 0;
      // One repeat after another of its kind lengthens the same run.
      const before = next >= 16 && next === previous ? run : 0;
      run = next < 16 ? 1 : (before && (before - 2) << (next - 14)) + 3 + bits(next - 14);
      for (let copy = before; copy < run; copy++) lengths.push(size);
      if (size > 0) space -= (run - before) << (15 - size);
      [nonZero, previous] = [size || nonZero, next];
    }
    return codeOf(lengths);
  }

  /** Section 6. Gives the number of block types, and a function for the type of the next item. */
  function readBlocks(): [types: number, next: () => number] {
    const types = count();
    if (types === 1) return [1, () => 0];
    const [typeCode, lengthCode] = [readCode(types + 2), readCode(26)];
    let [type, previous, left] = [0, 1, valueIn(blockLengths, symbol(lengthCode))];
    const next = () => {
      if (left === 0) {
        const change = symbol(typeCode);
        [type, previous] = [
          change === 0 ? previous : change === 1 ? (type + 1) % types : change - 2,
          type,
        ];
        left = valueIn(blockLengths, symbol(lengthCode));
      }
      left--;
      return type;
    };
    return [types, next];
  }

  /** Section 7.3. Gives the number of codes, and which one each context uses. */
  function readContextMap(contexts: number): [codes: number, map: Uint8Array] {
    const [codes, map] = [count(), new Uint8Array(contexts)];
    if (codes === 1) return [1, map];
    const runs = bits(1) && bits(4) + 1;
    const code = readCode(codes + runs);
    for (let index = 0; index < contexts; ) {
      const next = symbol(code);
      if (next > runs) map[index++] = next - runs;
      else index += (1 << next) + bits(next);
    }
    if (!bits(1)) return [codes, map];
    const order = Array.from({ length: 256 }, (_, index) => index);
    const moveToFront = (rank: number) => {
      order.unshift(...order.splice(rank, 1));
      return at(order, 0);
    };
    return [codes, map.map(moveToFront)];
  }

  function readCodes(length: number, alphabet: number): Code[] {
    return Array.from({ length }, () => readCode(alphabet));
  }

  /** Section 4. */
  function distanceOf(code: number, postfix: number, direct: number): number {
    if (code < 4) return at(recent, code);
    if (code < 16)
      return at(recent, code < 10 ? 0 : 1) + (code & 1 ? 1 : -1) * ((((code - 4) % 6) >> 1) + 1);
    if (code < 16 + direct) return code - 15;
    const rest = code - 16 - direct;
    const width = 1 + (rest >> (postfix + 1));
    const upper = ((2 + ((rest >> postfix) & 1)) << width) - 4 + bits(width);
    return (upper << postfix) + (rest & ((1 << postfix) - 1)) + direct + 1;
  }

  /** Sections 9.2 and 9.3. */
  function readMetaBlock(end: number): void {
    const [literalTypes, literalType] = readBlocks();
    const [commandTypes, commandType] = readBlocks();
    const [distanceTypes, distanceType] = readBlocks();
    const postfix = bits(2);
    const direct = bits(4) << postfix;
    position += 2 * literalTypes; // Their context modes.
    const [literalCount, literalMap] = readContextMap(64 * literalTypes);
    const [distanceCount, distanceMap] = readContextMap(4 * distanceTypes);
    const literals = readCodes(literalCount, 256);
    const commands = readCodes(commandTypes, 704);
    const distances = readCodes(distanceCount, 16 + direct + (48 << postfix));
    while (written < end) {
      const command = symbol(at(commands, commandType()));
      let inserts = valueIn(insertLengths, at(INSERT_CELLS, command >> 6) + ((command >> 3) & 7));
      let copies = valueIn(copyLengths, at(COPY_CELLS, command >> 6) + (command & 7));
      for (; inserts > 0; inserts--) {
        const context = 64 * literalType() + (written && at(output, written - 1) & 63);
        output[written++] = symbol(at(literals, at(literalMap, context)));
      }
      if (written === end) break;
      const context = command < 128 ? -1 : 4 * distanceType() + Math.min(copies - 2, 3);
      const code = context < 0 ? 0 : symbol(at(distances, at(distanceMap, context)));
      const distance = distanceOf(code, postfix, direct);
      if (code > 0) {
        recent.pop();
        recent.unshift(distance);
      }
      for (; copies > 0; copies--, written++) output[written] = at(output, written - distance);
    }
  }

  position += 4; // The size of the window, which the build sets to 22 bits.
  while (written < length) {
    const isLast = bits(1);
    position += isLast; // Whether it is empty.
    const size = bits(4 * (bits(2) + 4)) + 1;
    if (isLast || !bits(1)) {
      readMetaBlock(written + size);
    } else {
      const start = (position + 7) >> 3;
      output.set(input.subarray(start, start + size), written);
      [position, written] = [8 * (start + size), written + size];
    }
  }
  return output;
}
