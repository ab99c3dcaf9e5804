// Journeys that close a tab, and come back.

import assert from "node:assert/strict";
import { EXAMPLE, FIFTEEN, PICTURE, play } from "./boards.mjs";

const after = (moves) => play(EXAMPLE.tiles, 3, moves);

/** Waits until the device has so many games, the latest of them with these moves or this place. */
function kept({ page }, count, part) {
  const isKept = (games, text) =>
    localStorage.length === games &&
    Object.values(localStorage).some((game) => game.includes(text));
  return page.waitForFunction(isKept, { polling: 20 }, count, part);
}

export function returnJourneys(journey) {
  journey("the place in an answer outlives its tab, with the picture", async (first) => {
    await first.open(EXAMPLE.link);
    await first.press("Picture");
    await first.usePicture(PICTURE);
    await first.solve();
    await first.scrub(16);
    await first.press("Follow", "Next");
    await kept(first, 1, '"position":17');

    const second = await first.reopen(EXAMPLE.link);
    assert.equal(await second.text("#progress"), "18 of 19");
    await second.page.waitForSelector("#tiles[picture]");

    // An installed app starts with no link.
    const third = await second.reopen("");
    assert.deepEqual(await third.tiles(), after(EXAMPLE.moves.slice(0, 17)));
    await third.press("Start over");
    assert.deepEqual(await third.place(), { tiles: EXAMPLE.tiles, count: "0 moves" });
    await third.press("Undo");
    assert.equal(await third.text("#caption"), "17 moves");
  });

  journey("a link leads to its game after a change of count", async (first) => {
    await first.open(EXAMPLE.link);
    await first.solve();
    await first.press("Follow", "Next", "Next");
    await kept(first, 1, '"position":2');
    await first.page.click("#follow-slides");
    await first.sees("#instruction", /^Slide/);
    await first.press("Next", "Next");
    const place = [await first.text("#progress"), await first.tiles()];

    const second = await first.reopen(EXAMPLE.link);
    assert.deepEqual([await second.text("#progress"), await second.tiles()], place);
    assert.match(await second.text("#notice"), /where you left off/);
    await second.press("Next");
    assert.equal(await second.text("#notice"), "");

    const third = await second.reopen(EXAMPLE.link);
    await third.press("Start over");
    assert.deepEqual(await third.place(), { tiles: EXAMPLE.tiles, count: "0 moves" });
  });

  journey("a picture with no numbers is followed by arrows in a new tab too", async (first) => {
    await first.open(EXAMPLE.link);
    await first.press("Picture");
    await first.usePicture(PICTURE);
    await first.page.click("#numbers");
    await first.solve();
    await first.press("Follow");
    const second = await first.reopen("");
    await second.sees("#upcoming", /^↑/);
  });

  journey("two tabs do not overwrite each other, even at one puzzle", async (first) => {
    await first.open(EXAMPLE.link);
    const second = await first.newTab();
    await second.open(EXAMPLE.link);
    await second.slide("ul");
    await second.follow(FIFTEEN.link);
    await second.slide("d");
    await kept(second, 2, '"game":"d"');
    await first.page.bringToFront();
    await first.slide("dl");
    await kept(first, 3, '"game":"dl"');
    await second.page.bringToFront();
    await second.page.reload();
    await second.go(-1);
    assert.deepEqual(await second.tiles(), after("ul"));
    await second.go(1);
    await second.page.close();

    const third = await first.reopen(EXAMPLE.link);
    const games = [await third.tiles()];
    await third.press("Your other game");
    games.push(await third.tiles());
    assert.deepEqual(games.toSorted(), [after("dl"), after("ul")].toSorted());
    const fourth = await third.reopen(FIFTEEN.link);
    assert.deepEqual(await fourth.place(), { tiles: play(FIFTEEN.tiles, 4, "d"), count: "1 move" });
  });

  journey("another goal, a finished game and damaged storage give a fresh start", async (first) => {
    await first.open("#board=1,2/0,3");
    await first.slide("r");
    await kept(first, 1, '"solved":true');
    const second = await first.reopen("#board=1,2/0,3&goal=blank-first");
    assert.equal(await second.text("#caption"), "0 moves");
    const third = await second.reopen("");
    assert.equal((await third.tiles()).length, 9);
    await third.page.evaluate(() => {
      const [key] = Object.keys(localStorage);
      localStorage[key] = JSON.stringify({
        ...JSON.parse(localStorage[key]),
        state: { history: 1 },
      });
      localStorage[`${key}2`] = "null";
      localStorage[`${key}3`] = "{";
    });
    const fourth = await third.reopen("#board=1,2/0,3");
    assert.deepEqual(
      [await fourth.text("#caption"), await fourth.text("#notice")],
      ["0 moves", ""],
    );
  });
}
