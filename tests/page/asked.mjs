// Journeys in which the page could do what was not asked.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { HARDEST } from "../support/puzzles.mjs";
import { ENDLESS_LINK, EXAMPLE, play } from "./boards.mjs";
import { holdReplies } from "./worker.mjs";

/** Longer than the address rests, and than a move takes at the usual speed. */
const WAIT_MS = 600;

export function askedJourneys(journey) {
  journey("the link and the address hold the answer only by choice", async (visitor) => {
    const puzzle = `${EXAMPLE.link}&goal=standard`;
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await visitor.press("Share");
    await pause(WAIT_MS);
    await visitor.seesAddress(puzzle);
    assert.equal(await visitor.copy("Copy link"), visitor.url + puzzle);
    await visitor.page.click("#share-moves");
    await visitor.seesAddress(`${puzzle}&moves=${EXAMPLE.moves}`);
    assert.equal(await visitor.copy("Copy link"), `${visitor.url}${puzzle}&moves=${EXAMPLE.moves}`);
    await visitor.press("Shuffle");
    assert.equal(await visitor.page.$eval("#share-moves", ({ checked }) => checked), false);
  });

  journey("an answer waits at its first move, and a button returns there", async (visitor) => {
    const start = { tiles: EXAMPLE.tiles, count: "0 moves" };
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await pause(WAIT_MS);
    assert.deepEqual(await visitor.place(), start);
    await visitor.scrub(7);
    await visitor.press("To the start");
    assert.deepEqual(await visitor.place(), start);
  });

  journey("a double tap on Stop or Look longer is one action", async (visitor) => {
    // Both clicks are sent in one go, so that a slow machine cannot part them.
    const doubleTap = async (name) => {
      await pause(WAIT_MS);
      await (await visitor.control(name)).evaluate((button) => {
        const clicks = [1, 1].map((detail) => new MouseEvent("click", { detail }));
        for (const click of clicks) button.dispatchEvent(click);
      });
    };
    await visitor.open(`#board=${HARDEST.tiles}`);
    const replies = await holdReplies(visitor);
    await visitor.press("Solve");
    await replies.allowOne();
    await visitor.sees("#status-title", /\d+ moves/);
    await doubleTap("Stop");
    await doubleTap("Look longer: 10 s");
    assert.match(await visitor.text("#status"), /Looking for a shorter way.*s left/s);
    await doubleTap("Stop");
    await visitor.frames();
    assert.match(await visitor.text("#offers"), /Look longer: 10 s/);
  });

  journey("only a swipe towards the blank slides a tile", async (visitor) => {
    const swipe = async (across, down) => {
      const [x, y] = await visitor.middleOf(5);
      await visitor.page.touchscreen.touchStart(x, y);
      await visitor.page.touchscreen.touchMove(x + across, y + down);
      await visitor.page.touchscreen.touchEnd();
    };
    await visitor.open(EXAMPLE.link);
    for (const way of [
      [-40, 0],
      [0, 40],
      [15, -60],
      [-250, 0],
    ])
      await swipe(...way);
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    await swipe(40, 10);
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, "l"));
  });

  journey("arrows far below the board scroll the page", async (visitor) => {
    const { page } = visitor;
    await page.setViewport({ width: 360, height: 400 });
    await visitor.open(EXAMPLE.link);
    await visitor.press("Share");
    await page.focus("#copy-link");
    const top = await page.evaluate(() => scrollY);
    await visitor.keys("ArrowUp");
    await page.waitForFunction((before) => scrollY < before, {}, top);
    await page.evaluate(() => document.activeElement.blur());
    await visitor.keys("ArrowRight");
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
  });

  journey("the move list stays where it is scrolled to during play", async (visitor) => {
    await visitor.open(ENDLESS_LINK);
    await visitor.page.select("#speed", "10");
    await visitor.press("Play");
    await visitor.page.$eval("#moves", (list) => list.scrollTo(0, 5000));
    const made = Number.parseInt(await visitor.text("#caption"), 10);
    await visitor.page.waitForFunction(
      (count) => Number.parseInt(document.querySelector("#caption").textContent, 10) > count + 2,
      {},
      made,
    );
    assert.equal(await visitor.page.$eval("#moves", (list) => Math.round(list.scrollTop)), 5000);
  });
}
