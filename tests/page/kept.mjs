// Journeys in which work could be lost: the game, the copy, the goal or the answer.

import assert from "node:assert/strict";
import { HARDEST } from "../support/puzzles.mjs";
import { EXAMPLE, FIFTEEN, inOrder, mixedLink, PICTURE, play } from "./boards.mjs";
import { cutSearchesShort, holdReplies } from "./worker.mjs";

const GAME = "ulddrrul";

/** The place after the first moves of `GAME`. */
const after = (count) => ({
  tiles: play(FIFTEEN.tiles, 4, GAME.slice(0, count)),
  count: `${count} moves`,
});

export function keptJourneys(journey) {
  journey("Back returns a game, its count and its Undo", async (visitor) => {
    await visitor.open(FIFTEEN.link);
    await visitor.slide(GAME);
    await visitor.press("Shuffle");
    await visitor.go(-1);
    assert.deepEqual(await visitor.place(), after(8));
    await visitor.page.select("#width", "5");
    await visitor.go(-1);
    assert.deepEqual(await visitor.place(), after(8));
    assert.equal(await visitor.text("#result"), "");
    await visitor.press("Undo");
    assert.deepEqual(await visitor.place(), after(7));
  });

  journey("a move, Shuffle and Back in one instant lose nothing", async (visitor) => {
    await visitor.open(FIFTEEN.link);
    await visitor.page.$eval("#tiles", async (board) => {
      for (const key of ["ArrowDown", "ArrowRight"]) {
        board.dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
      document.querySelector("#shuffle").click();
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve));
    });
    assert.deepEqual(await visitor.place(), after(2));
    await visitor.seesAddress(`${FIFTEEN.link}&goal=standard`);
  });

  journey("the game outlasts a goal, an exchange, a paste and a space", async (visitor) => {
    await visitor.open(FIFTEEN.link);
    await visitor.slide(GAME.slice(0, 5));
    await visitor.page.select("#goal", "spiral");
    await visitor.page.select("#goal", "standard");
    assert.deepEqual(await visitor.place(), after(5));

    await visitor.press("Arrange");
    await visitor.clickTile(1, 2);
    await visitor.press("Done", "Undo");
    assert.deepEqual(await visitor.place(), after(5));

    await visitor.paste("#board-text", EXAMPLE.text);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.place(), after(5));

    await visitor.page.focus("#board-text");
    await visitor.keys("ArrowRight", " ");
    assert.deepEqual(await visitor.place(), after(5));
  });

  journey("what was typed comes back, a whole text at a time", async (visitor) => {
    await visitor.open(FIFTEEN.link);
    await visitor.page.focus("#board-text");
    await visitor.page.keyboard.type("1 2 3 x oops");
    await visitor.press("Shuffle", "Undo");
    assert.equal(await visitor.text("#board-text"), "1 2 3 x oops");
    await visitor.press("Undo", "Undo");
    assert.deepEqual(await visitor.tiles(), FIFTEEN.tiles);
  });

  journey("Undo in an answer keeps it, and Redo returns to the place", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await visitor.scrub(12);
    await visitor.press("Undo");
    assert.equal(await visitor.letters(), EXAMPLE.moves);
    await visitor.press("Redo");
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, EXAMPLE.moves.slice(0, 12)));
  });

  journey("the best answer found stays, through Undo, Shuffle and Back", async (visitor) => {
    await visitor.open(FIFTEEN.link);
    const restore = await cutSearchesShort(visitor);
    await visitor.solve();
    assert.notEqual(await visitor.text("#status-title"), "53 moves");
    await restore();
    await visitor.press("Until proven");
    await visitor.sees("#status", /A shorter way is known/);
    await visitor.press("Undo", "Solve");
    await visitor.sees("#status", /^\s*53 moves\s+The shortest/);

    await cutSearchesShort(visitor);
    await visitor.press("Undo", "Shuffle");
    await visitor.go(-1);
    await visitor.press("Solve");
    assert.equal(await visitor.text("#status-title"), "53 moves");
  });

  journey("a longer look that finds nothing says so, and keeps the place", async (visitor) => {
    await visitor.open(mixedLink(7));
    await cutSearchesShort(visitor);
    await visitor.solve();
    await visitor.scrub(30);
    const [place, moves] = [await visitor.place(), await visitor.copyLetters()];
    await visitor.press("Look longer: 10 s");
    await visitor.sees("#status", /Nothing shorter was found.*Look longer: 30 s/s);
    assert.deepEqual([await visitor.place(), await visitor.copyLetters()], [place, moves]);
  });

  journey("Arrange corrects the copy, wherever its answer has got to", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await visitor.scrub(19);
    await visitor.press("Arrange");
    await visitor.clickTile(2, 3);
    assert.equal(await visitor.text("#board-text"), "3 2 4 / 1 5 0 / 7 6 8");
  });

  journey("a typed goal outlasts a size, a shuffle and another goal", async (visitor) => {
    const goal = "876 543 210";
    await visitor.open(EXAMPLE.link);
    await visitor.page.select("#goal", "own");
    await visitor.paste("#goal-text", goal);
    await visitor.page.select("#width", "4");
    await visitor.press("Shuffle");
    assert.equal(await visitor.text("#status-title"), "The goal does not fit");
    await visitor.press("Use the standard goal");
    await visitor.page.select("#width", "3");
    await visitor.page.select("#goal", "own");
    assert.equal(await visitor.text("#goal-text"), goal);
    assert.deepEqual(await visitor.goal(), [8, 7, 6, 5, 4, 3, 2, 1, 0]);
  });

  journey("a picture's pieces stay where they were put when the goal changes", async (visitor) => {
    const pieces = async () => {
      const tiles = await visitor.tiles();
      return Promise.all(tiles.map((tile) => tile && visitor.styleOf(tile, "backgroundPosition")));
    };
    await visitor.open(EXAMPLE.link);
    await visitor.press("Picture");
    await visitor.usePicture(PICTURE);
    const before = await pieces();
    await visitor.page.select("#goal", "spiral");
    // The middle piece is now the missing one, so its tile shows the last piece instead.
    const now = await pieces();
    assert.deepEqual(now.toSpliced(4, 1), before.toSpliced(4, 1));
    assert.ok(!before.includes(now[4]));
    for (const goals of [["standard"], ["blank-first", "spiral", "standard"]]) {
      for (const goal of goals) await visitor.page.select("#goal", goal);
      assert.deepEqual([await visitor.tiles(), await pieces()], [EXAMPLE.tiles, before]);
    }
  });

  journey("Right steps after Solve, and a stray tile leaves a way back", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await visitor.keys("ArrowRight");
    await visitor.clickTile(6);
    assert.equal(await visitor.text("#step"), "Slide 5 down");
    await visitor.clickTile(7);
    assert.equal(await visitor.text("#status-title"), "You left the answer");
    await visitor.press("Go back to it");
    assert.deepEqual(await visitor.place(), {
      tiles: play(EXAMPLE.tiles, 3, "dl"),
      count: "2 moves",
    });
    assert.equal(await visitor.letters(), EXAMPLE.moves);
    await visitor.press("Your game");
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, "dll"));
  });

  journey(
    "a search goes on through Step and Hint, and Solve takes it up again",
    async (visitor) => {
      await visitor.open(`#board=${HARDEST.tiles}`);
      const replies = await holdReplies(visitor);
      await visitor.press("Solve");
      await replies.allowOne();
      await visitor.sees("#step", /^Slide/);
      await visitor.press("Step forward");
      assert.match(await visitor.text("#status"), /Looking for a shorter way/);
      await visitor.press("Hint");
      assert.match(await visitor.text("#status"), /Hint.*Looking for better/s);
      await visitor.press("Stop", "Solve");
      assert.match(await visitor.text("#status"), /Looking for a shorter way/);
      assert.equal(await visitor.text("#caption"), "1 move");
      assert.deepEqual(play(HARDEST.tiles, 4, await visitor.copyLetters()), inOrder(16));
    },
  );
}
