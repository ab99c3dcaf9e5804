// Journeys in which the page could say what is not so.

import assert from "node:assert/strict";
import { EXAMPLE, inOrder, PICTURE, play } from "./boards.mjs";

export function truthJourneys(journey) {
  journey("an unsolvable copy is first to be checked, with no pair blamed", async (visitor) => {
    await visitor.open("#board=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15");
    assert.doesNotMatch(await visitor.text("#status-detail"), /\d/);
    assert.deepEqual(await visitor.tiles(".marked"), []);
    assert.equal(await visitor.text("#offers"), "Check the copy");
    assert.equal(await visitor.text("#other-offers"), "");
    await visitor.press("Check the copy");
    await visitor.clickTile(1, 2);
    assert.match(await visitor.text("#status-detail"), /Any two may be.*look alike/);
  });

  journey("the practice exchange changes the board, never the goal", async (visitor) => {
    await visitor.open("#board=283/164/705");
    await visitor.page.select("#goal", "own");
    await visitor.paste("#goal-text", "876/543/210");
    await visitor.press("Solve", "Other ways out");
    const [offer, ...pair] = (await visitor.text("#other-offers")).match(/Make.* (\d) and (\d)/);
    await visitor.press(offer);
    const moved = (await visitor.tiles()).filter(
      (tile, cell) => tile !== Number("283164705"[cell]),
    );
    assert.deepEqual(moved.map(String).sort(), pair.sort());
    assert.deepEqual(await visitor.goal(), [8, 7, 6, 5, 4, 3, 2, 1, 0]);
    await visitor.solve();
  });

  journey("a flat goal is read again for each board", async (visitor) => {
    const [start, goal] = [inOrder(12), play(inOrder(12), 4, "lu")];
    await visitor.open(EXAMPLE.link);
    await visitor.page.select("#goal", "own");
    await visitor.paste("#goal-text", goal.join(" "));
    await visitor.press("Solve");
    assert.equal(await visitor.focusedId(), "goal-text");
    await visitor.paste("#board-text", `4x3:${start}`);
    assert.deepEqual(await visitor.goal(), goal);
    await visitor.solve();
    assert.equal(await visitor.letters(), "lu");
  });

  journey("a mistyped board shows its mistake, and no old verdict", async (visitor) => {
    await visitor.open("#board=2,1,3/4,5,6/7,8,0");
    await visitor.paste("#board-text", "1 2 3 4 5 6 6 7 0");
    assert.equal(await visitor.text("#result"), "");
    await visitor.paste("#board-text", EXAMPLE.text);
    await visitor.solve();
    await visitor.paste("#board-text", "1 2 3 4 5 6 6 7 0");
    assert.equal(await visitor.text("#result"), "");
    assert.match(await visitor.text("#board-note"), /6 appears twice/);
  });

  journey("there is no verdict until the tiles are arranged", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.press("Arrange");
    await visitor.clickTile(1, 2);
    assert.equal(await visitor.text("#result"), "");
    await visitor.press("Done");
    assert.equal(await visitor.text("#status-title"), "This board is unsolvable");
  });

  journey("with the numbers off, no words name one", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.press("Picture");
    await visitor.usePicture(PICTURE);
    await visitor.page.click("#numbers");
    await visitor.solve();
    assert.equal(await visitor.text("#step"), "Slide the tile up");
    await visitor.press("Hint");
    assert.equal(await visitor.text("#status-title"), "Hint: Slide the tile up");
    await visitor.clickTile(8);
    assert.equal(await visitor.text("#tiles >>> [role=status]"), "Slid the tile up.");
  });

  journey("a failed search's message goes with the next search", async (visitor) => {
    await visitor.open(EXAMPLE.link);
    await visitor.page.evaluate(() => {
      const Working = Worker;
      window.Worker = class extends Working {
        constructor() {
          super(
            URL.createObjectURL(
              new Blob(["throw new Error('broken')"], { type: "text/javascript" }),
            ),
          );
          window.Worker = Working;
        }
      };
    });
    await visitor.press("Solve");
    await visitor.sees("#notice", /The search failed/);
    await visitor.solve();
    assert.equal(await visitor.text("#notice"), "");
  });
}
