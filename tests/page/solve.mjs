// Journeys that solve a puzzle and follow the answer.

import assert from "node:assert/strict";
import { HARDEST } from "../support/puzzles.mjs";
import { ENDLESS_LINK, EXAMPLE, inOrder, play } from "./boards.mjs";
import { holdReplies } from "./worker.mjs";

const numberIn = (text) => Number(text.replace(/\D/g, ""));

export function solveJourneys(journey) {
  journey("a newcomer types a board and watches it being solved", async (visitor) => {
    await visitor.open();
    assert.notDeepEqual(await visitor.tiles(), inOrder(9));
    await visitor.page.click("#board-text");
    await visitor.page.keyboard.type(EXAMPLE.text);
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    await visitor.press("Solve");
    await visitor.sees("#status", /19 moves\s+The shortest/);
    assert.equal(await visitor.letters(), EXAMPLE.moves);
    await visitor.page.select("#speed", "10");
    await visitor.press("Play");
    await visitor.sees("#step", /^Solved$/);
    assert.deepEqual(await visitor.tiles(), inOrder(9));
    assert.equal(await visitor.text("#board-text"), EXAMPLE.text);
  });

  journey("the answer is stepped through in each notation", async (visitor) => {
    const isAfter = async (count) => {
      assert.deepEqual(
        await visitor.tiles(),
        play(EXAMPLE.tiles, 3, EXAMPLE.moves.slice(0, count)),
      );
    };
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    assert.equal(await visitor.text("#step"), "Slide 8 up");
    assert.deepEqual(await visitor.tiles('[data-slides="up"]'), [8]);
    assert.equal(await visitor.text("#moves [aria-current]"), "8 ");
    for (const name of ["Step forward", "Step forward", "Step back"]) await visitor.press(name);
    await isAfter(1);
    assert.match(await visitor.text("#announcer"), /^Slide 6 right\. 1 of 19/);

    await visitor.page.click("#moves span:nth-child(6)");
    await isAfter(5);
    await visitor.page.select("#notation", "tile");
    assert.equal(await visitor.text("#moves"), "URDLDR2U2LDLUR2DLUL");
    assert.equal(await visitor.text("#moves [aria-current]"), "R2");
    await visitor.page.click("#moves span:nth-child(8)");
    await isAfter(9);
    await visitor.page.select("#notation", "numbers");
    const numbers = await visitor.copy("Copy moves");
    assert.match(numbers, /^8 6 5 8 4 3 2 1 7 5( \d){9}$/);
    assert.equal(await visitor.text("#moves"), numbers);

    await visitor.page.focus("#moves");
    await visitor.keys("ArrowRight", "ArrowRight", "ArrowLeft");
    await isAfter(10);
  });

  journey("a slow replay is spoken, and pauses", async (visitor) => {
    await visitor.open(ENDLESS_LINK);
    await visitor.page.select("#speed", "1");
    await visitor.press("Play");
    await visitor.sees("#announcer", /^Slide 5 (left|right)$/);
    await visitor.press("Pause");
    const made = numberIn(await visitor.text("#caption"));
    await visitor.page.select("#speed", "10");
    await visitor.frames();
    assert.equal(numberIn(await visitor.text("#caption")), made);
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, made % 2 ? "l" : ""));
  });

  journey("Stop keeps the best so far, and Look longer loses nothing", async (visitor) => {
    await visitor.open(`#board=${HARDEST.tiles}`);
    const replies = await holdReplies(visitor);
    await visitor.press("Solve");
    await replies.allowOne();
    await visitor.sees("#status-title", /\d+ moves/);
    const best = numberIn(await visitor.text("#status-title"));
    assert.match(await visitor.text("#status-detail"), /goes on until proven/);
    await visitor.press("Stop");
    await visitor.sees("#offers", /Look longer/);
    assert.equal(await visitor.text("#status-title"), `${best} moves`);
    assert.match(await visitor.text("#status-detail"), /^At least \d+ are needed/);
    assert.match(
      await visitor.page.$eval(":focus", (button) => button.textContent),
      /^Look longer/,
    );

    await visitor.press("Look longer: 10 s");
    assert.match(await visitor.text("#status-detail"), /\d+\ss left/);
    await visitor.press("Stop", "Until proven");
    assert.match(await visitor.text("#status-detail"), /goes on until proven/);
    await visitor.press("Stop");
    const moves = await visitor.copyLetters();
    assert.equal(moves.length, best);
    assert.deepEqual(play(HARDEST.tiles, 4, moves), inOrder(16));
  });

  journey("an answer of thousands of moves is scrubbed", async (visitor) => {
    await visitor.open();
    await visitor.chooseSize(20, 20);
    const start = await visitor.tiles();
    await visitor.solve();
    await visitor.sees("#offers", /Look longer/);
    const moves = await visitor.copyLetters();
    assert.equal(numberIn(await visitor.text("#status-title")), moves.length);
    assert.deepEqual(play(start, 20, moves), inOrder(400));

    await visitor.page.focus("#scrubber");
    await visitor.keys("End", "ArrowLeft");
    assert.deepEqual(await visitor.tiles(), play(start, 20, moves.slice(0, -1)));
    assert.equal(await visitor.text("#moves [aria-current]"), moves.at(-1));
    const drawn = await visitor.text("#moves");
    assert.ok(moves.endsWith(drawn) && drawn.length < 1000, "only the moves in view are drawn");
  });

  journey("a change of board or goal ends a search", async (visitor) => {
    await visitor.open(`#board=${HARDEST.tiles}`);
    const replies = await holdReplies(visitor);
    await visitor.press("Solve");
    await replies.allowOne();
    await visitor.sees("#status-title", /\d+ moves/);
    await visitor.press("Shuffle");
    assert.equal(await visitor.text("#result"), "");

    await visitor.press("Hint");
    await visitor.sees("#status", /Finding a hint/);
    await visitor.page.select("#goal", "spiral");
    await visitor.page.select("#goal", "standard");
    assert.doesNotMatch(await visitor.text("#status"), /hint/i);

    await visitor.press("Solve");
    await visitor.sees("#status", /Searching/);
    await replies.untilOneIsHeld();
    await visitor.paste("#board-text", EXAMPLE.text);
    await replies.allowAll();
    await visitor.frames();
    assert.equal(await visitor.text("#result"), "");
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);

    await visitor.keys("Control+Enter");
    await visitor.sees("#status", /19 moves\s+The shortest/);
    assert.equal(await visitor.letters(), EXAMPLE.moves);
  });

  journey("a change of board ends a replay", async (visitor) => {
    await visitor.open(ENDLESS_LINK);
    await visitor.press("Play");
    await visitor.sees("#caption", /^[1-9]/);
    await visitor.paste("#board-text", "1 2 3/4 5 6/0 7 8");
    await visitor.page.select("#speed", "10");
    await visitor.frames();
    assert.deepEqual(await visitor.tiles(), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    assert.equal(await visitor.text("#result"), "");
    await visitor.solve();
    await visitor.press("Play");
    await visitor.sees("#step", /^Solved$/);
    assert.equal(await visitor.letters(), "rr");
  });
}
