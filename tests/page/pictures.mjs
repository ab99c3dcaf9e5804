// Pictures of games, and the ways to give them to the page.

import { shuffle } from "slidewise";
import { numbers, painting, picture } from "../picture/art.mjs";
import { game } from "../picture/scenes.mjs";

export const PAINT = painting(3);
export const BOARD = shuffle({ width: 4, height: 3, seed: 1, distance: 14 });
export const SHOT = game(BOARD, PAINT, { tile: [80, 60] });
export const FINISHED = picture(PAINT, 320, 180);

export const NUMBERED = shuffle({ width: 4, seed: 5, distance: 12 });
export const NUMBERED_SHOT = game(NUMBERED, numbers(4, 4));

/** Pastes or drops pictures, files of some other content, or a `text`. */
export function give({ page }, how, ...items) {
  const send = async (type, contents) => {
    const transfer = new DataTransfer();
    for (const { width, height, base64, name = "game.png", bytes, text } of contents) {
      if (text) {
        transfer.setData("text/plain", text);
        continue;
      }
      let content = new Uint8Array(bytes ?? 0);
      if (base64) {
        const data = Uint8ClampedArray.from(atob(base64), (letter) => letter.charCodeAt(0));
        const canvas = new OffscreenCanvas(width, height);
        canvas.getContext("2d").putImageData(new ImageData(data, width, height), 0, 0);
        content = await canvas.convertToBlob();
      }
      transfer.items.add(new File([content], name));
    }
    const event = new Event(type, { bubbles: true, cancelable: true });
    document.body.dispatchEvent(
      Object.assign(event, { clipboardData: transfer, dataTransfer: transfer }),
    );
  };
  const packed = ({ data, ...rest }) => ({
    ...rest,
    base64: data && Buffer.from(data).toString("base64"),
  });
  return page.evaluate(send, how, items.map(packed));
}

/** Makes the reader's next result one with these cells in doubt, and with them exchanged. */
export function misread({ page }, first, second) {
  const spoil = (cells) => {
    const Real = Worker;
    window.Worker = class extends Real {
      set onmessage(listener) {
        super.onmessage = (event) => {
          const pieces = event.data.result?.pieces;
          if (pieces) {
            pieces.cellAt = pieces.cellAt.map((cell) => cells[1 - cells.indexOf(cell)] ?? cell);
            pieces.doubtful = cells;
            window.Worker = Real;
          }
          listener(event);
        };
      }
    };
  };
  return page.evaluate(spoil, [first, second]);
}
