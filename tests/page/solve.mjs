// Journeys that solve a puzzle and follow the answer.

import assert from "node:assert/strict";
import { EXAMPLE, inOrder, play } from "./visitor.mjs";

const numberIn = (text) => Number(text.replace(/\D/g, ""));

/** Has the page press Stop the moment that a search shows an answer, however busy the test is. */
function stopAtFirstProgress({ page }) {
  return page.$eval("#status-title", (title) => {
    const observer = new MutationObserver(() => {
      if (!title.textContent.startsWith("Best so far")) return;
      observer.disconnect();
      window.progress = document.querySelector("#status").textContent;
      document.querySelector("#stop").click();
    });
    observer.observe(title, { childList: true });
  });
}

export function solveJourneys(journey) {
  journey.everywhere("a newcomer types a board and watches it being solved", async (visitor) => {
    await visitor.open();
    assert.notDeepEqual(await visitor.tiles(), inOrder(9));
    await visitor.page.click("#board-text");
    await visitor.page.keyboard.type(EXAMPLE.text);
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);
    await visitor.press("Solve");
    await visitor.sees("#status", /19 moves\s+The shortest/);
    assert.equal(await visitor.text("#moves"), EXAMPLE.moves);
    await visitor.page.select("#speed", "60");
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
    await visitor.solveAndRewind();
    assert.equal(await visitor.text("#step"), "Slide 8 up");
    assert.deepEqual(await visitor.tiles('[data-slides="up"]'), [8]);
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

    await visitor.page.select("#speed", "1");
    await visitor.press("Play");
    await visitor.sees("#announcer", /^Slide \d \w+$/);
    await visitor.press("Pause");
    await isAfter(numberIn(await visitor.text("#caption")));
    assert.ok(await visitor.page.$('#play[aria-label="Play"]'));
  });

  journey("a long search is stopped, resumed and scrubbed", async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await visitor.chooseSize(20, 20);
    const start = await visitor.tiles();
    await stopAtFirstProgress(visitor);
    await visitor.press("Solve");
    await visitor.sees("#longer", /Look longer/);
    assert.match(await page.evaluate(() => window.progress), /Best so far.*At least [\d,]+/s);
    assert.doesNotMatch(await visitor.text("#status"), /shortest/);
    const first = numberIn(await visitor.text("#status-title"));

    await visitor.press("Look longer");
    await visitor.press("Stop");
    const moves = await visitor.copy("Copy moves");
    assert.ok(moves.length <= first);
    assert.equal(numberIn(await visitor.text("#status-title")), moves.length);
    assert.deepEqual(play(start, 20, moves), inOrder(400));

    await page.focus("#scrubber");
    await visitor.keys("End", "ArrowLeft");
    assert.deepEqual(await visitor.tiles(), play(start, 20, moves.slice(0, -1)));
    assert.equal(await visitor.text("#moves [aria-current]"), moves.at(-1));
    const drawn = await visitor.text("#moves");
    assert.ok(moves.endsWith(drawn) && drawn.length < 1000, "only the moves in view are drawn");
  });

  journey("a new board ends a search and a replay", async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await visitor.chooseSize(9, 9);
    await visitor.press("Solve");
    await visitor.paste("#board-text", EXAMPLE.text);
    assert.equal(await visitor.text("#result"), "");
    assert.deepEqual(await visitor.tiles(), EXAMPLE.tiles);

    await visitor.keys("Control+Enter");
    await visitor.sees("#caption", /^[1-9]/);
    assert.equal(await visitor.text("#moves"), EXAMPLE.moves);
    await page.select("#speed", "10");
    await visitor.paste("#board-text", "1 2 3/4 5 6/0 7 8");
    await page.select("#speed", "1000");
    await page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    assert.deepEqual(await visitor.tiles(), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    assert.equal(await visitor.text("#result"), "");
    await visitor.press("Solve");
    await visitor.sees("#step", /^Solved$/);
    assert.equal(await visitor.text("#moves"), "rr");
  });
}
