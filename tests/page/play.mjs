// Journeys that play the puzzle by hand.

import assert from "node:assert/strict";
import { shuffle, solve } from "slidewise";
import { EXAMPLE, FIFTEEN, inOrder, play } from "./boards.mjs";
import { cutSearchesShort } from "./worker.mjs";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

export function playJourneys(journey) {
  journey("tiles slide by click, key and touch, and are undone", async (visitor) => {
    const isAfter = async (moves) => {
      assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, moves));
      assert.match(await visitor.text("#caption"), new RegExp(`^${moves.length} move`));
    };
    await visitor.open(EXAMPLE.link);
    await visitor.clickTile(2);
    await isAfter("");
    await visitor.clickTile(1);
    await isAfter("ll");
    await visitor.keys("ArrowRight", "ArrowUp", "Shift+ArrowLeft");
    await isAfter("lldrr");
    await visitor.drag(5, 0, { touch: true });
    await isAfter("lldrru");
    assert.equal(await visitor.text("#tiles >>> [role=status]"), "Slid 5 down.");
    await visitor.page.touchscreen.tap(...(await visitor.middleOf(4)));
    await visitor.sees("#caption", /^7 moves/);
    await visitor.keys("Control+z", "Control+z");
    await visitor.press("Undo");
    await isAfter("lld");

    await visitor.press("Solve");
    await visitor.sees("#status", /shortest answer after the first 3 moves/);
    const moves = await visitor.letters();
    assert.match(moves, /^lld/);
    assert.deepEqual(play(EXAMPLE.tiles, 3, moves), inOrder(9));
    await visitor.press("Undo");
    await isAfter("lld");
    assert.equal(await visitor.text("#result"), "");
    await visitor.press("Redo");
    assert.equal(await visitor.letters(), moves);
  });

  journey("a game that is finished by hand after Solve is won, and reviewed", async (visitor) => {
    await visitor.open("#board=1,2,3/0,4,5/7,8,6");
    await visitor.slide("u");
    await visitor.solve();
    await visitor.slide("drrd");
    await visitor.sees("#status", /Solved in 5 moves\s+The best is 3 moves/);
  });

  journey("Undo stops at the first move, and Restart goes there at once", async (visitor) => {
    const start = { tiles: FIFTEEN.tiles, count: "0 moves" };
    await visitor.open(EXAMPLE.link);
    await visitor.follow(FIFTEEN.link);
    await visitor.slide("ul");
    await visitor.press("Restart");
    assert.deepEqual(await visitor.place(), start);
    await visitor.press("Undo");
    assert.equal(await visitor.text("#caption"), "2 moves");
    await visitor.press("Undo", "Undo", "Undo", "Undo");
    assert.deepEqual(await visitor.place(), start);
    await visitor.press("The puzzle before");
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
  });

  journey("hints lead to the goal of a scramble, with one search", async (visitor) => {
    await visitor.open("#board=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15");
    await visitor.press("Difficulty");
    await visitor.paste("#distance", "999");
    await visitor.press("Scramble");
    await visitor.sees("#distance-note", /\b50\b/);
    await visitor.paste("#distance", "6");
    await visitor.press("Scramble");
    await visitor.sees("#announcer", /Shuffled/);

    await visitor.press("Hint");
    await visitor.sees("#status-title", /^Hint/);
    // A hint's search has a time limit, so on a slow machine its way may be longer.
    const length = Number.parseInt(await visitor.text("#status-detail"), 10);

    for (let left = length; left > 0; left--) {
      await visitor.keys("h");
      const [, tile, direction] = (await visitor.text("#status-title")).match(/Slide (\d+) (\w+)/);
      assert.match(await visitor.text("#status-detail"), new RegExp(`^${left} moves? left`));
      assert.doesNotMatch(await visitor.text("#status-detail"), /Looking/);
      assert.deepEqual(await visitor.tiles("[data-slides]"), [Number(tile)]);
      await visitor.keys(ARROWS[direction]);
    }
    assert.equal(await visitor.text("#status-title"), `Solved in ${length} moves`);
    assert.deepEqual(await visitor.tiles(), inOrder(16));
    assert.equal((await visitor.letters()).length, length);
  });

  journey("pasted moves are replayed, and are read for the goal in use", async (visitor) => {
    const take = async (text) => {
      await visitor.paste("#own-moves", text);
      await visitor.press("Replay them");
    };
    await visitor.open("#board=1,2,3/4,0,5/6,7,8&goal=1,2,3/0,4,5/6,7,8");
    await visitor.press("Your moves");
    await take("up up");
    assert.match(await visitor.text("#own-moves-note"), /off the board/);
    await take("2 1");
    assert.match(await visitor.text("#status"), /Your 2 moves\s+The goal is not reached/);
    await visitor.press("Step forward");
    assert.deepEqual(await visitor.tiles(), [1, 0, 3, 4, 2, 5, 6, 7, 8]);
    await take("right");
    assert.equal(await visitor.text("#status-title"), "Solved in 1 move");
    assert.equal(await visitor.text("#step"), "Slide 4 right");
  });

  journey("a game that goes on past the goal is told to stop there", async (visitor) => {
    await visitor.open("#board=1,2,3/4,5,6/7,0,8");
    await visitor.press("Your moves");
    await visitor.paste("#own-moves", "8 8 8");
    await visitor.press("Replay them", "Compare with the best", "See the mistake");
    await visitor.sees("#status", /You slid 8 right, which lost 2 moves. Better: stop/);
  });

  journey(
    "a large board's pasted answer is reviewed by stretch, and shortened",
    async (visitor) => {
      const start = shuffle({ width: 7, seed: 1 });
      const moves = solve(start);
      const there = moves[0];
      const game = there + { u: "d", d: "u", l: "r", r: "l" }[there] + moves;
      await visitor.open(`#board=${start.tiles}`);
      await cutSearchesShort(visitor);
      await visitor.press("Your moves");
      await visitor.paste("#own-moves", game);
      await visitor.press("Replay them", "Compare with the best", "See the mistake");
      assert.match(await visitor.text("#status"), /Your moves [12] to [23] lead back to the same/);
      // With no time, a search that ignored the game would give a far longer answer.
      await visitor.press("Your game", "Shorten");
      await visitor.control("Until proven");
      const shortened = await visitor.copyLetters();
      assert.ok(shortened.length <= game.length, `${shortened.length} moves`);
      assert.deepEqual(play(start.tiles, 7, shortened), inOrder(49));
    },
  );

  journey("a game is compared with the best, mistake by mistake", async (visitor) => {
    const start = [1, 2, 3, 0, 4, 5, 7, 8, 6];
    await visitor.open(`#board=${start}`);
    await visitor.slide("udrdurd");
    await visitor.sees("#status", /Solved in 7 moves\s+The best is 3 moves\. 2 mistakes/);
    await visitor.press("See the mistakes");
    assert.match(await visitor.text("#status"), /1 of 2\s+You slid 1 down, which lost 2 moves/);
    assert.deepEqual(await visitor.tiles(), start);
    assert.deepEqual(await visitor.tiles('[data-slides="left"]'), [4]);
    await visitor.press("Share");
    await visitor.page.click("#share-moves");
    await visitor.seesAddress("#board=1,2,3/0,4,5/7,8,6&goal=standard&moves=udrdurd");
    await visitor.press("Undo");
    assert.equal(await visitor.text("#status-title"), "Solved in 7 moves");
    await visitor.press("Redo", "Next mistake");
    assert.match(await visitor.text("#status"), /2 of 2\s+You slid 8 up.*Better: slide 5 left/);
    assert.deepEqual(await visitor.tiles(), play(start, 3, "r"));
    await visitor.page.reload();
    await visitor.press("Next mistake");
    assert.equal(await visitor.text("#status-title"), "Mistake 2 of 2");
    await visitor.press("Previous");
    await visitor.clickTile(7);
    assert.match(await visitor.text("#status"), /Trying another way\s+Your game is kept/);
    await visitor.clickTile(8);
    await visitor.press("Your game");
    assert.match(await visitor.text("#status"), /Solved in 7 moves.*2 mistakes/s);
    await visitor.clickTile(6, 6);
    assert.deepEqual(await visitor.place(), { tiles: inOrder(9), count: "7 moves" });

    await visitor.follow(`#board=${start}&goal=standard&metric=slides`);
    await visitor.slide("rrd");
    await visitor.sees("#status", /Solved in 2 slides\s+No answer is shorter/);
  });
}
