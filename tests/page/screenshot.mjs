// Journeys from a screenshot to an answer.

import assert from "node:assert/strict";
import axe from "axe-core";
import { goalBoard, shuffle } from "slidewise";
import { numbers, painting, picture } from "../picture/art.mjs";
import { game, photo, screen } from "../picture/scenes.mjs";

const PAINT = painting(3);
const BOARD = shuffle({ width: 4, height: 3, seed: 1, distance: 14 });
const SHOT = game(BOARD, PAINT, { tile: [80, 60] });
const FINISHED = picture(PAINT, 320, 180);

/** Pastes or drops pictures, or files of some other content. */
function give({ page }, how, ...items) {
  const send = async (type, contents) => {
    const transfer = new DataTransfer();
    for (const { width, height, base64, name = "game.png", bytes } of contents) {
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

async function solve(visitor) {
  await visitor.page.waitForSelector("#solve-picture[aria-disabled=false]");
  await visitor.page.click("#solve-picture");
  await visitor.sees("#status-title", /^\d+ slides?$/);
}

/** Taps pieces by their places in the picture. */
async function tap({ page }, ...places) {
  await page.waitForSelector("#assembly:not([inert]) #pieces:not([hidden])");
  for (const place of places) {
    const find = async ({ shadowRoot }, index) => {
      await Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished));
      const piece = shadowRoot.querySelectorAll("[role=gridcell]")[index].querySelector("button");
      piece.scrollIntoView({ block: "center" });
      const { x, y, width, height } = piece.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    await page.mouse.click(...(await page.$eval("#pieces", find, place)));
  }
}

/** The size of the picture on the tiles, and its colour at some points. */
async function tilePicture({ page }, points = []) {
  await page.waitForSelector("#tiles[picture]");
  const look = async ({ picture: address }, at) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const colourAt = ([u, v]) => [...context.getImageData(u * width, v * height, 1, 1).data];
    return { shape: width / height, colours: at.map(colourAt) };
  };
  return page.$eval("#tiles", look, points);
}

export function screenshotJourneys(journey) {
  journey("a pasted screen is solved on its own tiles, which outlast a reload", async (visitor) => {
    await visitor.open();
    await give(visitor, "paste", screen(SHOT).pixels);
    await visitor.sees("#reader-note", /Found a 4\s×\s3 puzzle/);
    await give(visitor, "paste", FINISHED);
    await visitor.sees("#reader-note", /matched it/);
    await visitor.page.evaluate(axe.source);
    const { violations } = await visitor.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );

    await solve(visitor);
    await visitor.page.reload();
    assert.deepEqual(await visitor.tiles(), BOARD.tiles);
    const points = [
      [0.1, 0.1],
      [0.6, 0.5],
      [0.4, 0.9],
    ];
    const { shape, colours } = await tilePicture(visitor, points);
    assert.ok(Math.abs(shape - 320 / 180) < 0.05, `the picture's shape is ${shape}`);
    for (const [index, point] of points.entries()) {
      const misses = PAINT(...point).map((part, channel) =>
        Math.abs(part - colours[index][channel]),
      );
      assert.ok(Math.max(...misses) < 20, `the colour at ${point} is off by ${misses}`);
    }
  });
}

export function correctionJourneys(journey) {
  journey("a photo's corners are moved by pointer and by keys", async (visitor) => {
    const { page } = visitor;
    const { pixels, corners } = photo(SHOT, { skew: 0.2 });
    await visitor.open();
    await give(visitor, "drop", pixels, FINISHED);
    await visitor.sees("#reader-note", /Found|No puzzle/);
    if ((await visitor.text("#close-up")) === "Zoom out") await visitor.press("Zoom out");
    const frame = await (await page.$("#frame")).boundingBox();
    const scale = frame.width / pixels.width;
    const handles = await page.$$("#frame button");
    const drag = async (index, [toX, toY]) => {
      const { x, y } = await handles[index].boundingBox();
      await page.mouse.move(Math.round(x + 22), Math.round(y + 22));
      await page.mouse.down();
      await page.mouse.move(Math.round(frame.x + toX * scale), Math.round(frame.y + toY * scale));
      await page.mouse.up();
    };
    for (const [index, corner] of corners.entries()) await drag(index, corner);
    // A corner that is dragged past its neighbour takes that one's name.
    await drag(0, [corners[1][0] + 60, corners[1][1]]);
    await drag(0, [corners[0][0] + 0.04 * pixels.width, corners[0][1]]);
    await drag(1, corners[1]);
    await page.focus("#frame button");
    await visitor.keys("Shift+ArrowLeft");
    await page.select("#grid-width", "4");
    await page.select("#grid-height", "3");
    await visitor.sees("#reader-note", /4\s×\s3 puzzle, and matched it/);
    await solve(visitor);
    assert.deepEqual(await visitor.tiles(), BOARD.tiles);
  });

  journey("a numbered puzzle is put together by hand, across a reload", async (visitor) => {
    const board = shuffle({ width: 3, seed: 2, distance: 12 });
    await visitor.open();
    await give(visitor, "drop", game(board, numbers(3, 3)));
    await visitor.sees("#pieces-note", /only a guess/);
    // The pieces are numbered as they lie in the screenshot.
    const printed = [0, ...board.tiles.filter(Boolean)];
    const shown = async () =>
      (await visitor.tiles(undefined, "#pieces")).map((piece) => printed[piece]);
    for (let place = 0; place < 8; place++) {
      const from = (await shown()).indexOf(place + 1);
      if (from !== place) await tap(visitor, place, from);
      if (place !== 3) continue;
      await visitor.page.reload();
      await visitor.sees("#pieces-note", /Tap two pieces/);
    }
    const inOrder = await shown();
    await visitor.page.focus("#frame button");
    await visitor.keys("ArrowLeft");
    await visitor.sees("#reader-note", /Found/);
    assert.deepEqual(await shown(), inOrder);
    await solve(visitor);
    assert.deepEqual(await visitor.tiles(), board.tiles);
  });

  journey("the blank may belong in another corner, and can be pointed at", async (visitor) => {
    const goal = goalBoard("blank-first", 3);
    const board = shuffle({ width: 3, goal, seed: 4, distance: 12 });
    await visitor.open();
    await give(visitor, "drop", game(board, PAINT, { homes: goal.tiles }), picture(PAINT));
    await visitor.sees("#reader-note", /matched it/);
    await solve(visitor);
    assert.deepEqual([await visitor.tiles(), await visitor.goal()], [board.tiles, goal.tiles]);

    await visitor.press("Picture", "Solve a screenshot", "Point at the blank");
    await tap(visitor, 4);
    await visitor.page.click("#solve-picture");
    await visitor.page.waitForSelector("#reader:not([open])");
    assert.deepEqual(
      await visitor.tiles(),
      board.tiles.map((tile) => (tile % 4 || tile === 8 ? tile : 4 - tile)),
    );
  });

  journey("a bad file is refused, and the screenshot before it stays", async (visitor) => {
    await visitor.open();
    await give(visitor, "drop", picture(PAINT));
    await visitor.sees("#reader-note", /No puzzle was found/);
    await give(visitor, "drop", SHOT);
    await visitor.press("Swap the two");
    await visitor.sees("#reader-note", /matched it/);
    await give(visitor, "drop", { name: "<b>notes.txt", bytes: 9 });
    await visitor.sees("#reader-note", /cannot read .<b>notes\.txt. as a picture/);
    await give(visitor, "drop", { bytes: 41e6 });
    await visitor.sees("#reader-note", /may have 40 MB/);
    await solve(visitor);
    assert.deepEqual(await visitor.tiles(), BOARD.tiles);
  });
}
