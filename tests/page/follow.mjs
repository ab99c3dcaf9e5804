// Journeys of someone with a real puzzle in the other hand, who needs the answer to hold still.

import assert from "node:assert/strict";
import { EXAMPLE, inOrder, mixedLink, play } from "./boards.mjs";
import { boxes, openAt, outOfView } from "./fit.mjs";
import { cutSearchesShort, holdReplies } from "./worker.mjs";

const words = (visitor, ...parts) => Promise.all(parts.map((part) => visitor.text(part)));
const following = (visitor) => words(visitor, "#progress", "#instruction", "#upcoming");

/** Shows a poor answer for a 6x6, and begins a search for a better one, whose replies are held. */
async function beginPoorly(visitor) {
  await openAt(visitor, mixedLink(6), 390, 720);
  const replies = await holdReplies(visitor);
  const restore = await cutSearchesShort(visitor);
  const start = await visitor.tiles();
  await replies.allowAll();
  await visitor.solve();
  await visitor.control("Until proven");
  await Promise.all([restore(), replies.hold()]);
  return { replies, start };
}

export function followJourneys(journey) {
  journey("an answer is followed to its end, by a Next that never moves", async (visitor) => {
    const { page } = visitor;
    await openAt(visitor, EXAMPLE.link, 390, 720);
    await page.evaluate(() => {
      window.locks = 0;
      const request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
    await visitor.solve();
    await visitor.press("Follow");
    assert.deepEqual(await following(visitor), ["1 of 19", "Slide 8 up", "8 6 5 8 4 3 2 1 "]);
    assert.deepEqual(
      [await page.evaluate(() => window.locks), await visitor.focusedId()],
      [1, "next"],
    );
    assert.deepEqual(await outOfView(visitor, "#tiles, #instruction, #follow-slides, #next"), []);
    const place = await boxes(visitor, "#next");

    await visitor.clickTile(4);
    await visitor.press("Back", "Next", "Next", "Back");
    await visitor.keys("Enter", "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, "d"));
    for (let made = 1; made < 19; made++) {
      assert.deepEqual(await boxes(visitor, "#next"), place);
      await visitor.keys("ArrowRight");
    }
    await visitor.press("Next");
    assert.deepEqual(await words(visitor, "#progress", "#instruction"), ["19 of 19", "Solved"]);
    await page.click("#follow-slides");
    assert.equal(await visitor.text("#instruction"), "Solved");
    assert.deepEqual(await visitor.tiles(), inOrder(9));
    await visitor.keys("Escape");
    assert.deepEqual(
      [await page.evaluate(() => window.locks), await visitor.focusedId()],
      [0, "open-follow"],
    );
  });

  journey(
    "following during a search changes nothing until a shorter way is taken",
    async (visitor) => {
      const { replies, start } = await beginPoorly(visitor);
      await visitor.press("Until proven", "Follow", "Next", "Next", "Next");
      const shown = () =>
        Promise.all([following(visitor), visitor.tiles(), boxes(visitor, "#next, #follow-slides")]);
      const before = await shown();
      await replies.allowAll();
      await visitor.sees("#follow-offers", /^Take a way \d+ moves shorter$/);
      assert.deepEqual(await shown(), before);

      await replies.hold();
      await visitor.page.$eval("#follow-offers button", (offer) => offer.click());
      const [[progress], tiles, next] = await shown();
      const lengths = [before[0][0], progress].map((text) => Number(text.match(/^4 of (\d+)$/)[1]));
      assert.ok(lengths[1] < lengths[0], `${lengths}`);
      assert.deepEqual([tiles, next], before.slice(1));
      await visitor.press("Close");
      assert.deepEqual(play(start, 6, await visitor.copyLetters()), inOrder(36));
    },
  );

  journey(
    "on the page too, the answer, its hint and Step hold still through a search",
    async (visitor) => {
      const { replies } = await beginPoorly(visitor);
      await visitor.scrub(20);
      const shown = async () => {
        const [{ top, left }] = await boxes(visitor, "#forward");
        const place = top + (await visitor.page.evaluate(() => scrollY));
        return [
          left,
          Math.round(place),
          ...(await words(visitor, "#step", "#status-title", "#caption", "#moves")),
        ];
      };
      const before = await shown();
      await visitor.press("Until proven");
      assert.deepEqual(await shown(), before);
      await replies.allowAll();
      await visitor.sees("#offers", /Take a way/);
      assert.deepEqual(await shown(), before);
      await visitor.press("Stop", "Hint");
      assert.equal(await visitor.text("#status-title"), `Hint: ${await visitor.text("#step")}`);
      await visitor.press("Solve");
      await visitor.keys(" ");
      assert.deepEqual(await shown(), before);
    },
  );

  journey("slides are offered while following, and go on from the same board", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.solve();
    await visitor.scrub(4);
    await visitor.press("Follow");
    await visitor.page.click("#follow-slides");
    await visitor.sees("#instruction", /^Slide/);
    assert.deepEqual(await visitor.tiles(), play(EXAMPLE.tiles, 3, EXAMPLE.moves.slice(0, 4)));
    await visitor.press("Close");
    const moves = await visitor.letters();
    assert.ok(moves.startsWith(EXAMPLE.moves.slice(0, 4)));
    assert.deepEqual(play(EXAMPLE.tiles, 3, moves), inOrder(9));
    assert.equal(await visitor.text("#status-title"), `${moves.match(/(.)\1*/g).length} slides`);
  });
}
