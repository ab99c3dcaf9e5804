// Journeys of someone who wants to learn the method.

import assert from "node:assert/strict";
import { lesson } from "slidewise";
import { randomBelow } from "../support/puzzles.mjs";
import { EXAMPLE, inOrder, play } from "./boards.mjs";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** A 15-puzzle with 1 and 2 home. */
const BEGUN = [1, 2, 15, 7, 11, 12, 9, 5, 6, 0, 4, 14, 13, 8, 10, 3];

const sentenceFor = (tiles) => lesson(tiles)[0].text;

/** Follows the hints to the end, and after each move presses whatever keys `slip` gives. */
async function learn(visitor, slip = () => []) {
  while (await visitor.page.$("#another[hidden]")) {
    await visitor.keys("h");
    const [, tile, way] = (await visitor.text("#advice")).match(/^Next, slide (\d+) (\w+)/);
    assert.deepEqual(await visitor.tiles("[data-slides]"), [Number(tile)]);
    await visitor.keys(ARROWS[way], ...slip());
  }
}

export function lessonJourneys(journey) {
  journey(
    "a stage shows its tiles, their place and the finished ones, and is watched",
    async (visitor) => {
      await visitor.open(`#board=${BEGUN}`);
      await visitor.press("Teach me");
      const [park, join] = lesson(BEGUN);
      assert.equal(
        await visitor.text("#sentence"),
        "Bring 3 to the corner where 4 belongs, and let it wait there.",
      );
      assert.deepEqual(await visitor.tiles(".dimmed"), [1, 2]);
      assert.deepEqual(await visitor.tiles(".marked"), [4, 3]);
      assert.deepEqual(await visitor.tiles('[data-target="3"]'), [7]);
      assert.deepEqual(await visitor.tiles("[data-slides]"), []);

      const left = park.moves.slice(-2);
      await visitor.slide(park.moves.slice(0, -2));
      const before = await visitor.tiles();
      await visitor.press("Watch");
      await visitor.sees("#technique", /^Join$/);
      await visitor.control("Watch");
      assert.deepEqual(
        [await visitor.tiles(), await visitor.text("#sentence")],
        [play(before, 4, left), join.text],
      );
      await visitor.press("Undo");
      assert.deepEqual(
        [await visitor.tiles(), await visitor.text("#sentence")],
        [before, park.text],
      );
    },
  );

  journey(
    "a slip that moves a finished tile is the next thing taught, also after a reload",
    async (visitor) => {
      await visitor.open(`#board=${BEGUN}`);
      await visitor.press("Teach me");
      await visitor.slide("uu");
      await visitor.page.reload();
      assert.equal(await visitor.text("#sentence"), "Bring 2 to its place in the top row.");
      assert.deepEqual(
        [await visitor.tiles(".dimmed"), await visitor.text("#progress")],
        [[1], "1 of 15 tiles home"],
      );
    },
  );

  journey(
    "hints follow the lesson through slips to the goal, with no talk of mistakes",
    async (visitor) => {
      const below = randomBelow(1);
      let slips = 4;
      await visitor.open(EXAMPLE.link);
      await visitor.solve();
      await visitor.scrub(3);
      await visitor.press("Teach me");
      assert.equal(await visitor.text("#sentence"), sentenceFor(play(EXAMPLE.tiles, 3, "dlu")));
      await learn(visitor, () =>
        below(3) === 0 && slips-- > 0 ? [Object.values(ARROWS)[below(4)]] : [],
      );
      assert.ok(slips <= 0);
      assert.deepEqual(await visitor.tiles(), inOrder(9));
      await visitor.press("Close");
      assert.match(
        await visitor.text("#status"),
        /^\s*Solved in \d+ moves\s+Compare with the best/,
      );

      await visitor.press("Teach me");
      assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    },
  );

  journey(
    "Undo in a lesson takes back moves, and nothing that is out of sight",
    async (visitor) => {
      await visitor.open(EXAMPLE.link);
      await visitor.slide("d");
      await visitor.press("Rules");
      await visitor.page.select("#metric", "slides");
      await visitor.press("Teach me");
      await visitor.slide("l");
      await visitor.press("Undo", "Undo", "Undo", "Close");
      assert.deepEqual(await visitor.place(), {
        tiles: play(EXAMPLE.tiles, 3, "d"),
        count: "1 slide",
      });
    },
  );

  journey("a lesson reaches a goal with look-alike tiles or open cells", async (visitor) => {
    await visitor.open("#board=2,1,3/4,0,5&alike=1,2");
    await visitor.press("Teach me");
    await learn(visitor);
    assert.deepEqual(await visitor.tiles(), [2, 1, 3, 4, 5, 0]);
    await visitor.follow("#board=1,0,2/3,5,4&goal=1,2,3/?,?,?");
    await visitor.press("Teach me");
    assert.match(await visitor.text("#progress"), /^[01] of 3 tiles home$/);
    await learn(visitor);
    assert.deepEqual((await visitor.tiles()).slice(0, 3), [1, 2, 3]);
    assert.equal(await visitor.text("#progress"), "3 of 3 tiles home");
    await visitor.press("New board");
    assert.notEqual(await visitor.text("#technique"), "Well done");
  });
}
