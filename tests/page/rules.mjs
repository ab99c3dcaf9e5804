// Journeys that count slides, mark tiles as alike, and leave cells of the goal open.

import assert from "node:assert/strict";
import { EXAMPLE, inOrder, play } from "./boards.mjs";

const runsIn = (moves) => moves.match(/(.)\1*/g);

export function rulesJourneys(journey) {
  journey("the answer, the hints and the count follow the choice of slides", async (visitor) => {
    const start = [1, 2, 3, 0, 4, 5, 7, 8, 6];
    await visitor.open(`#board=${start}`);
    await visitor.solve();
    await visitor.press("Rules");
    await visitor.page.select("#metric", "slides");
    await visitor.sees("#status", /2 slides\s+The shortest/);
    await visitor.seesAddress("#board=1,2,3/0,4,5/7,8,6&goal=standard&metric=slides");
    assert.equal(await visitor.text("#step"), "Slide 5 left (2\u00a0tiles)");
    assert.deepEqual(await visitor.tiles("[data-slides]"), [4, 5]);
    assert.deepEqual(
      [await visitor.text("#moves"), await visitor.page.$eval("#scrubber", ({ max }) => max)],
      ["5 6", "2"],
    );
    await visitor.scrub(1);
    assert.deepEqual(await visitor.place(), { tiles: play(start, 3, "rr"), count: "1 slide" });
    await visitor.press("Step back", "Hint");
    assert.match(
      await visitor.text("#status"),
      /Hint: Slide 5 left \(2\stiles\)\s+2 slides left\./,
    );

    await visitor.paste("#board-text", EXAMPLE.text);
    await visitor.solve();
    await visitor.sees("#status", /shortest/);
    const moves = await visitor.letters();
    assert.equal(await visitor.text("#status-title"), `${runsIn(moves).length} slides`);
    assert.ok(runsIn(moves).length < runsIn(EXAMPLE.moves).length);
    assert.deepEqual(play(EXAMPLE.tiles, 3, moves), inOrder(9));
  });

  journey("marking look-alike tiles makes a board solvable", async (visitor) => {
    const board = "#board=2,1,3/4,5,6/7,0,8&goal=standard";
    await visitor.open(board);
    await visitor.press("Other ways out", "Mark look-alike tiles");
    await visitor.clickTile(1, 2, 3, 3);
    assert.deepEqual(await visitor.tiles("[aria-pressed=true]"), [2, 1]);
    await visitor.press("Next group");
    await visitor.drag(4, 7);
    await visitor.press("Done");
    await visitor.seesAddress(`${board}&alike=1,2/4,7`);
    assert.deepEqual(await visitor.tiles('[aria-label*="look-alike B"]'), [4, 7]);
    await visitor.solve();
    assert.equal(await visitor.letters(), "r");
    await visitor.press("Step forward");
    assert.equal(await visitor.text("#step"), "Solved");
    await visitor.press("Rules", "Clear the marks");
    assert.equal(await visitor.text("#status-title"), "This board is unsolvable");
  });

  journey("cells of the goal are left open by tap or by text", async (visitor) => {
    await visitor.open("#board=1,0,2/3,4,5&goal=5,4,3/2,1,0");
    await visitor.press("Leave cells open");
    await visitor.clickTile(5, 4, 0, 5);
    assert.equal(await visitor.text("#goal-text"), "5 ? 3 / 2 1 ?");
    await visitor.press("Done");
    await visitor.seesAddress("#board=1,0,2/3,4,5&goal=5,?,3/2,1,?");

    await visitor.paste("#goal-text", "12?/???");
    await visitor.solve();
    assert.equal(await visitor.letters(), "r");
    await visitor.press("Shuffle");
    assert.notDeepEqual((await visitor.tiles()).slice(0, 2), [1, 2]);
  });
}
