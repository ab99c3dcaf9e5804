// Journeys from a screenshot to the board and its answer.

import assert from "node:assert/strict";
import { picture } from "../picture/art.mjs";
import { screen } from "../picture/scenes.mjs";
import { EXAMPLE } from "./boards.mjs";
import { violations } from "./everyone.mjs";
import { outOfView } from "./fit.mjs";
import { BOARD, give, misread, NUMBERED, NUMBERED_SHOT, PAINT, SHOT } from "./pictures.mjs";
import { holdReplies } from "./worker.mjs";

const PHONE = { width: 390, height: 720 };
const IN_DOUBT = '[aria-label*="in doubt"]';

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
  journey("a numbered screen shows its first move at once, in one step", async (visitor) => {
    const fetched = () => visitor.page.$$eval("script", (all) => all.length - 1);
    await visitor.page.setViewport(PHONE);
    await visitor.open(EXAMPLE.link);
    assert.deepEqual(await outOfView(visitor, ".sources"), []);
    assert.equal(await fetched(), 0);
    await give(visitor, "paste", screen(NUMBERED_SHOT).pixels);
    await visitor.sees("#status-title", /^12 moves$/);
    assert.deepEqual([await visitor.tiles(), await fetched()], [NUMBERED.tiles, 1]);
    assert.match(await visitor.text("#step"), /^Slide \d+ /);
    assert.deepEqual(await outOfView(visitor, "#tiles, #step"), []);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
  });
}

export function readingJourneys(journey) {
  journey("a picture is solved on its own tiles, and leaves nothing behind", async (visitor) => {
    const plain = "#board=2,1,3,4/5,6,7,8/9,10,11,0&goal=standard";
    await visitor.open(EXAMPLE.link);
    await give(visitor, "drop", SHOT);
    await visitor.sees("#status-title", /^\d+ slides$/);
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
    assert.equal(await visitor.styleOf(1, "visibility", "span"), "hidden");

    await visitor.press("Rules", "Mark look-alike tiles");
    await visitor.clickTile(1, 2);
    await visitor.paste("#board-text", "2 1 3 4/5 6 7 8/9 10 11 0");
    await visitor.seesAddress(plain);
    assert.equal(await visitor.text("#status-title"), "This board is unsolvable");
    assert.equal(await visitor.styleOf(1, "backgroundImage"), "none");

    await visitor.press("Undo");
    await give(visitor, "drop", NUMBERED_SHOT);
    await visitor.sees("#status-title", /^12 moves$/);
    assert.equal(await visitor.styleOf(1, "backgroundImage"), "none");
    assert.equal(await visitor.styleOf(1, "visibility", "span"), "visible");
  });

  journey("doubts stay on a phone's board until they have been checked", async (visitor) => {
    const [first, second] = NUMBERED.tiles;
    await visitor.page.setViewport(PHONE);
    await visitor.open(EXAMPLE.link);
    await misread(visitor, 0, 1);
    await give(visitor, "drop", NUMBERED_SHOT);
    await visitor.sees("#doubts-text", /Check the 2 marked tiles.*unsolvable/);
    assert.deepEqual(await visitor.tiles(IN_DOUBT), [second, first]);
    await visitor.page.waitForSelector("#doubts-image:not([hidden])");
    assert.deepEqual(await violations(visitor), []);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.place(), { tiles: EXAMPLE.tiles, count: "0 moves" });

    await visitor.press("Redo", "Correct");
    await visitor.clickTile(first, second);
    await visitor.solve();
    assert.deepEqual(await outOfView(visitor, "#tiles, #doubts, #step"), []);
    await visitor.page.reload();
    assert.deepEqual(await visitor.tiles(IN_DOUBT), [first, second]);
    await visitor.press("Correct", "Adjust");
    await visitor.sees("#reader-note", /read its numbers/);
    assert.deepEqual(await visitor.tiles(undefined, "#pieces"), NUMBERED.tiles);

    await visitor.press("Close", "Looks right");
    assert.deepEqual([await visitor.tiles(IN_DOUBT), await visitor.text("#doubts")], [[], ""]);
    assert.equal(await visitor.text("#status-title"), "12 moves");
    await visitor.press("Undo");
    assert.equal((await visitor.tiles(IN_DOUBT)).length, 2);
    await visitor.press("Shuffle");
    assert.deepEqual([await visitor.tiles(IN_DOUBT), await visitor.text("#doubts")], [[], ""]);
  });

  journey("a bad file or no puzzle is refused, and the game stays", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.slide("dl");
    const before = await visitor.place();
    for (const [files, cause] of [
      [[{ name: "<b>notes.txt", bytes: 9 }], /cannot read .<b>notes\.txt. as a picture/],
      [[{ bytes: 41e6 }], /may have 40 MB/],
      [[SHOT, SHOT, SHOT], /one picture at a time/],
      [[picture(PAINT)], /No puzzle was found/],
    ]) {
      await give(visitor, "drop", ...files);
      await visitor.sees("#intake-text", cause);
      assert.deepEqual(await visitor.place(), before);
    }
    await visitor.press("Point it out");
    await visitor.sees("#reader-note", /Drag the corners/);
  });

  journey("a reader that cannot be fetched says so, and is tried again", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.page.evaluate(() => {
      document.head.append = (script) => {
        delete document.head.append;
        document.head.append(Object.assign(script, { src: "missing.js" }));
      };
    });
    await give(visitor, "drop", NUMBERED_SHOT);
    await visitor.sees("#intake-text", /could not be fetched/);
    await give(visitor, "drop", NUMBERED_SHOT);
    await visitor.sees("#status-title", /^12 moves$/);
  });

  journey("the page is live while it reads, and a later board wins", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    const replies = await holdReplies(visitor);
    await give(visitor, "drop", NUMBERED_SHOT);
    await replies.untilOneIsHeld();
    await visitor.slide("d");
    assert.equal(await visitor.text("#caption"), "1 move");
    assert.equal(await visitor.text("#intake-text"), "Reading the picture");
    await visitor.paste("#board-text", "1 2/0 3");
    await replies.allowAll();
    await visitor.solve();
    assert.deepEqual([await visitor.tiles(), await visitor.text("#intake")], [[1, 2, 0, 3], ""]);
  });

  journey(
    "a spreadsheet's cells are pasted as text, and a named file as a picture",
    async (visitor) => {
      await visitor.open(EXAMPLE.link);
      await give(visitor, "paste", { text: "1\t2\n\t3\n" }, SHOT);
      assert.deepEqual([await visitor.tiles(), await visitor.text("#intake")], [[1, 2, 0, 3], ""]);
      await give(visitor, "paste", { text: "game.png" }, NUMBERED_SHOT);
      await visitor.sees("#status-title", /^12 moves$/);
    },
  );
}
