// Journeys through the address: links, reloads and the Back button.

import assert from "node:assert/strict";
import { EXAMPLE, inOrder, play } from "./boards.mjs";

const LINK = "#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur";

/** Links are kept for good. Add to this list, and never change an entry. */
const PINNED = [
  {
    link: "#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur",
    shows: { width: 3, tiles: [2, 3, 4, 1, 5, 0, 7, 6, 8], goal: inOrder(9), moves: "dlur" },
  },
  {
    link: "#board=1,2,3,4/5,6,7,8/9,10,0,11",
    rewritten: "#board=1,2,3,4/5,6,7,8/9,10,0,11&goal=standard",
    shows: {
      width: 4,
      tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11],
      goal: inOrder(12),
      moves: "",
    },
  },
  {
    link: "#board=1,2,3/8,4,0/7,6,5&goal=spiral&moves=l",
    shows: {
      width: 3,
      tiles: [1, 2, 3, 8, 4, 0, 7, 6, 5],
      goal: [1, 2, 3, 8, 0, 4, 7, 6, 5],
      moves: "l",
    },
  },
  {
    link: "#board=5,4/3,0/1,2&goal=5,4/3,2/0,1&moves=dl",
    shows: { width: 2, tiles: [5, 4, 3, 0, 1, 2], goal: [5, 4, 3, 2, 0, 1], moves: "dl" },
  },
  {
    link: "#board=1,2,3,4,5,6,7,8/9,10,11,12,13,14,0,15&goal=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0",
    rewritten:
      "#board=1,2,3,4,5,6,7,8/9,10,11,12,13,14,0,15&goal=1,2,3,4,5,6,7,8/9,10,11,12,13,14,15,0",
    shows: { width: 8, tiles: [...inOrder(15), 15], goal: inOrder(16), moves: "" },
  },
  {
    link: "#goal=blank-first&from=chat&board=1%2C0%2C2%2F3%2C4%2C5",
    rewritten: "#board=1,0,2/3,4,5&goal=blank-first",
    shows: { width: 3, tiles: [1, 0, 2, 3, 4, 5], goal: [0, 1, 2, 3, 4, 5], moves: "" },
  },
];

export function shareJourneys(journey) {
  journey("links keep their form and their meaning", async (visitor) => {
    await visitor.open();
    for (const { link, rewritten = link, shows } of PINNED) {
      await visitor.follow(link);
      const shown = {
        width: Number(await visitor.text("#width")),
        tiles: await visitor.tiles(),
        goal: await visitor.tiles("#goal-preview .face"),
        moves: await visitor.text("#moves"),
      };
      assert.deepEqual(shown, shows, link);
      assert.equal(await visitor.text("#notice"), "", link);
      await visitor.seesAddress(rewritten);
    }
  });

  journey("the page keeps up when the browser refuses its address", async (visitor) => {
    await visitor.open(LINK);
    await visitor.page.evaluate(() => {
      history.replaceState = history.pushState = () => {
        throw new DOMException("too many calls", "SecurityError");
      };
    });
    await visitor.chooseSize(4, 2);
    assert.equal((await visitor.tiles()).length, 8);
    await visitor.paste("#board-text", EXAMPLE.text);
    await visitor.page.evaluate(() => delete history.replaceState);
    await visitor.seesAddress(`${EXAMPLE.link}&goal=standard`);
  });

  journey("a link opens its puzzle, and the address follows the play", async (visitor) => {
    await visitor.open(LINK);
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    assert.equal(await visitor.text("#goal"), "standard");
    assert.equal(await visitor.text("#moves"), "dlur");
    assert.doesNotMatch(await visitor.text("#result"), /shortest/);
    await visitor.page.focus("#scrubber");
    await visitor.keys("End");
    await visitor.clickTile(4);
    await visitor.seesAddress(`${LINK}u`);
    await visitor.press("Share");
    assert.equal(await visitor.copy("Copy link"), `${visitor.url}${LINK}u`);

    await visitor.press("Shuffle");
    assert.equal(await visitor.text("#moves"), "");
    await visitor.page.waitForFunction(() => !location.hash.includes("moves"));
    await visitor.page.evaluate(() => history.back());
    await visitor.sees("#moves", /^dluru$/);
  });

  journey("a reload loses nothing", async (visitor) => {
    const parts = ["#tiles", "#board-text", "#board-note", "#caption", "#result", "#speed"];
    const look = () => Promise.all(parts.map((part) => visitor.text(part)));
    await visitor.open(EXAMPLE.link);
    await visitor.solveAndRewind();
    await visitor.page.select("#notation", "numbers");
    await visitor.page.select("#speed", "10");
    await visitor.paste("#board-text", "2 3 4 1 oops");
    for (const tile of [8, 6]) await visitor.clickTile(tile);
    const before = await look();
    await visitor.page.reload();
    assert.deepEqual(await look(), before);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, "d"));
  });

  journey("a damaged link gets a message, as text", async (visitor) => {
    const markup = "<b id=markup>bold</b>";
    await visitor.open(`#board=${markup}`);
    assert.match(await visitor.text("#notice"), /damaged, so its board was left out/);
    assert.equal((await visitor.tiles()).length, 9);

    for (const [hash, message] of [
      ["#%E0%A4%A", /holds no board/],
      ["#board=2,3,4/1,5,0/7,6", /board was left out/],
      [`${EXAMPLE.link}&goal=${markup}`, /standard goal is in use/],
      [`${EXAMPLE.link}&moves=dl${markup}`, /moves were left out.*</],
      [`${EXAMPLE.link}&moves=dd`, /moves were left out.*position 2/],
    ]) {
      await visitor.follow(hash);
      assert.match(await visitor.text("#notice"), message);
      assert.equal(await visitor.page.$("#markup"), null);
    }
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    assert.match(await visitor.page.evaluate(() => location.hash), /moves=dd$/);
    await visitor.clickTile(8);
    await visitor.seesAddress(`${EXAMPLE.link}&goal=standard&moves=d`);
    await visitor.press("Dismiss");
    assert.equal(await visitor.text("#notice"), "");
  });
}
