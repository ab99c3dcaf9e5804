// Journeys through the address: links, reloads and the Back button.

import assert from "node:assert/strict";
import { EXAMPLE, play } from "./visitor.mjs";

const LINK = "#board=2,3,4/1,5,0/7,6,8&goal=standard&moves=dlur";

export function shareJourneys(journey) {
  journey.everywhere(
    "a link opens its puzzle, and the address follows the play",
    async (visitor) => {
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
      await visitor.page.evaluate(() => history.back());
      await visitor.sees("#moves", /^dluru$/);

      await visitor.follow("#board=1%2C0%2C2%2F3%2C4%2C5&goal=blank-first");
      assert.deepEqual(await visitor.tiles(), [1, 0, 2, 3, 4, 5]);
      assert.equal(await visitor.text("#goal"), "blank-first");
    },
  );

  journey.everywhere("a reload loses nothing", async (visitor) => {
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
    await visitor.press("Dismiss");
    await visitor.seesAddress(`${EXAMPLE.link}&goal=standard`);
  });
}
