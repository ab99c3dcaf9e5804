// Journeys through the dialog in which a reading is adjusted.

import assert from "node:assert/strict";
import { goalBoard, shuffle } from "slidewise";
import { painting, picture } from "../picture/art.mjs";
import { game, photo } from "../picture/scenes.mjs";
import { violations } from "./everyone.mjs";
import { outOfView } from "./fit.mjs";
import { BOARD, FINISHED, give, misread, PAINT, SHOT } from "./pictures.mjs";

async function solve(visitor) {
  await visitor.page.waitForSelector("#solve-picture[aria-disabled=false]");
  await visitor.page.click("#solve-picture");
  await visitor.page.waitForSelector("#reader:not([open])");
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

export function adjustJourneys(journey) {
  journey("a photo's corners are moved by pointer and by keys", async (visitor) => {
    const { page } = visitor;
    const { pixels, corners } = photo(SHOT, { skew: 0.2 });
    await visitor.open();
    await give(visitor, "drop", pixels, FINISHED);
    await visitor.sees("#reader-note", /Found|Drag the corners/);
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

  journey("corrected pieces outlast another size, a moved corner and a reload", async (visitor) => {
    const { page } = visitor;
    const shown = () => visitor.tiles(undefined, "#pieces");
    await page.setViewport({ width: 390, height: 720 });
    await visitor.open();
    await misread(visitor, ...[1, 2].map((tile) => BOARD.tiles.indexOf(tile)));
    await give(visitor, "drop", SHOT);
    await visitor.sees("#doubts-text", /Check the 2 marked pieces/);
    await visitor.press("Correct");
    await tap(visitor);
    assert.deepEqual(await outOfView(visitor, "#pieces"), []);
    assert.deepEqual(await violations(visitor), []);
    await tap(visitor, 0, 1);
    const corrected = await shown();
    await tap(visitor, 2, 3);
    const byHand = await shown();

    await page.select("#grid-width", "5");
    await visitor.sees("#reader-note", /5\s×\s3|Drag the corners/);
    await page.select("#grid-width", "4");
    await visitor.sees("#reader-note", /4\s×\s3/);
    await page.focus("#frame button");
    await visitor.keys("ArrowLeft");
    await page.reload();
    await tap(visitor);
    assert.deepEqual(await shown(), byHand);
    await tap(visitor, 2, 3);
    assert.deepEqual(await shown(), corrected);
    await solve(visitor);
    assert.deepEqual([await visitor.tiles(), await visitor.text("#doubts")], [BOARD.tiles, ""]);
  });

  journey("a picture's role is never guessed", async (visitor) => {
    const next = shuffle({ width: 3, seed: 4, distance: 12 });
    await visitor.open();
    await give(visitor, "drop", FINISHED, SHOT);
    await visitor.control("Swap the two");
    // The swap is made just before the paste arrives, and so is still under way.
    await visitor.page.evaluate(() => {
      const swap = () => document.querySelector("#swap-pictures").click();
      addEventListener("paste", swap, { capture: true, once: true });
    });
    await give(visitor, "paste", SHOT);
    await visitor.press("The finished picture");
    await visitor.sees("#reader-note", /just as they lie, and so was not used/);
    await give(visitor, "drop", { name: "notes.txt", bytes: 9 });
    await visitor.press("The finished picture");
    await visitor.sees("#reader-note", /cannot read .notes/);
    await solve(visitor);
    assert.deepEqual(await visitor.tiles(), BOARD.tiles);

    await visitor.press("Picture", "Adjust the last reading");
    await visitor.sees("#reader-note", /Found/);
    await give(visitor, "drop", game(next, painting(4), { tile: [80, 80] }));
    await visitor.press("A new puzzle");
    await visitor.page.waitForFunction(() => document.querySelector("#width").value === "3");
    assert.deepEqual(await visitor.tiles(), next.tiles);
    await visitor.press("Adjust the last reading");
    await visitor.sees("#reader-note", /3\s×\s3 puzzle, and put it together/);
  });

  journey("the blank may belong in another corner, and can be pointed at", async (visitor) => {
    const goal = goalBoard("blank-first", 3);
    const board = shuffle({ width: 3, goal, seed: 4, distance: 12 });
    await visitor.open();
    await give(visitor, "drop", game(board, PAINT, { homes: goal.tiles }), picture(PAINT));
    await visitor.sees("#reader-note", /matched it/);
    await solve(visitor);
    assert.deepEqual([await visitor.tiles(), await visitor.goal()], [board.tiles, goal.tiles]);

    await visitor.press("Picture", "Adjust the last reading", "Point at the blank");
    await tap(visitor, 4);
    await visitor.page.click("#solve-picture");
    await visitor.page.waitForSelector("#reader:not([open])");
    assert.deepEqual(
      await visitor.tiles(),
      board.tiles.map((tile) => (tile % 4 || tile === 8 ? tile : 4 - tile)),
    );
  });
}
