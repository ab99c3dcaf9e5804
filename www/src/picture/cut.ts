// Cuts the cells out of a screenshot, and lays them edge to edge.

import type { Corners } from "slidewise/picture";
import { canvasOf, fileOf, readingScale } from "./files.js";
import type { Pieces } from "./pieces.js";

type Point = Corners[number];

/** The longest side of a picture for the tiles, so that hundreds of them can draw it quickly. */
export const LONGEST_SIDE_PX = 1400;

/** A picture of these cells, row by row. Each keeps the shape that it has in the game. */
export function cutOut(
  screenshot: HTMLImageElement | ImageBitmap,
  { width, height, cells }: Pieces,
  order: number[],
): Promise<Blob> {
  const shapes = cells.map(parallelogram);
  const meanLength = (side: "across" | "down") =>
    shapes.reduce((total, shape) => total + Math.hypot(...shape[side]), 0) / shapes.length;
  const [wide, tall] = [meanLength("across"), meanLength("down")];
  const scale = Math.min(2, LONGEST_SIDE_PX / Math.max(wide * width, tall * height));
  const [pieceWidth, pieceHeight] = [Math.round(wide * scale), Math.round(tall * scale)];
  const sheet = canvasOf(pieceWidth * width, pieceHeight * height);
  for (const [place, cell] of order.entries()) {
    const { across, down, centre } = shapes[cell] as ReturnType<typeof parallelogram>;
    sheet.save();
    sheet.setTransform(
      pieceWidth,
      0,
      0,
      pieceHeight,
      ((place % width) + 0.5) * pieceWidth,
      (Math.floor(place / width) + 0.5) * pieceHeight,
    );
    sheet.beginPath();
    sheet.rect(-0.5, -0.5, 1, 1);
    sheet.clip();
    const toCell = new DOMMatrix([...across, ...down, ...centre]).inverse();
    sheet.setTransform(sheet.getTransform().multiply(toCell.scale(readingScale(screenshot))));
    sheet.drawImage(screenshot, 0, 0);
    sheet.restore();
  }
  return fileOf(sheet);
}

/** One cell is too small for perspective to show. */
function parallelogram(corners: Corners) {
  const mix = (...weights: number[]) =>
    [0, 1].map((axis) =>
      corners.reduce(
        (total, point, index) => total + (point[axis] ?? 0) * (weights[index] ?? 0),
        0,
      ),
    ) as Point;
  return {
    across: mix(-0.5, 0.5, 0.5, -0.5),
    down: mix(-0.5, -0.5, 0.5, 0.5),
    centre: mix(0.25, 0.25, 0.25, 0.25),
  };
}
