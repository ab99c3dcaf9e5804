// Journeys in which one puzzle could leave something on the next.

import assert from "node:assert/strict";
import { EXAMPLE, FIFTEEN, PICTURE } from "./boards.mjs";

/** Pastes at the caret, as the browser does unless the page takes the paste over. */
function pasteAtCaret({ page }, selector, text) {
  const paste = (field, pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    const clipboardData = { files: [], getData: () => pasted };
    if (!field.dispatchEvent(Object.assign(event, { clipboardData }))) return;
    field.setRangeText(pasted);
    field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  };
  return page.$eval(selector, paste, text);
}

export function apartJourneys(journey) {
  journey(
    "a picture and a link's rules stay through Shuffle, and leave with their puzzle",
    async (visitor) => {
      await visitor.open(`${EXAMPLE.link}&metric=slides&alike=1,2`);
      await visitor.press("Picture");
      await visitor.usePicture(PICTURE);
      await visitor.page.click("#numbers");
      await visitor.press("Shuffle");
      assert.equal((await visitor.tiles('[aria-label*="look-alike"]')).length, 2);
      assert.match(await visitor.styleOf(1, "backgroundImage"), /blob:/);

      await visitor.paste("#board-text", "2 1 3/4 5 6/7 8 0");
      await visitor.seesAddress("#board=2,1,3/4,5,6/7,8,0&goal=standard");
      assert.equal(await visitor.text("#status-title"), "This board is unsolvable");
      assert.equal(await visitor.styleOf(1, "backgroundImage"), "none");
      await visitor.usePicture(PICTURE);
      assert.equal(await visitor.styleOf(1, "visibility", "span"), "visible");
    },
  );

  journey("a second board replaces the first, and a part goes in at the caret", async (visitor) => {
    const select = (from, to) =>
      visitor.page.$eval(
        "#board-text",
        (field, ...range) => field.setSelectionRange(...range),
        from,
        to,
      );
    await visitor.open();
    await visitor.paste("#board-text", EXAMPLE.text);
    await select(4, 4);
    await pasteAtCaret(visitor, "#board-text", `${FIFTEEN.tiles}`);
    assert.equal(await visitor.text("#board-text"), `${FIFTEEN.tiles}`);

    await visitor.paste("#board-text", "4 5 6 7 8 ");
    await pasteAtCaret(visitor, "#board-text", "1 2 3 0");
    assert.deepEqual(await visitor.tiles(), [4, 5, 6, 7, 8, 1, 2, 3, 0]);

    await visitor.page.select("#goal", "own");
    await visitor.paste("#goal-text", "123/456/780");
    await pasteAtCaret(visitor, "#goal-text", "876/543/210");
    assert.equal(await visitor.text("#goal-text"), "876/543/210");
  });

  journey(
    "a new goal gets a shuffle that reaches it, unless the game has begun",
    async (visitor) => {
      await visitor.open();
      await visitor.page.select("#goal", "spiral");
      assert.equal(await visitor.text("#result"), "");
      await visitor.slide("udlr");
      const played = await visitor.place();
      await visitor.page.select("#goal", "standard");
      assert.deepEqual(
        [await visitor.place(), await visitor.text("#offers")],
        [played, "Shuffle for this goal"],
      );
      await visitor.press("Shuffle for this goal");
      await visitor.solve();
    },
  );

  journey(
    "Scramble's note speaks of the next board, and of slides if they count",
    async (visitor) => {
      await visitor.open(EXAMPLE.link);
      await visitor.press("Difficulty", "Rules");
      assert.match(
        await visitor.text("#distance-note"),
        /new board, exactly this many moves from the goal\.$/,
      );
      await visitor.page.select("#metric", "slides");
      assert.match(await visitor.text("#distance-note"), /fewer slides/);
    },
  );

  journey("after a size is picked by pointer, an arrow key slides a tile", async (visitor) => {
    await visitor.open();
    await visitor.page.$eval("#width", (list) => {
      list.focus();
      list.dispatchEvent(new Event("pointerdown", { bubbles: true }));
    });
    await visitor.page.select("#width", "4");
    await visitor.keys("ArrowDown", "ArrowUp");
    assert.equal(await visitor.text("#width"), "4");
    assert.match(await visitor.text("#caption"), /^[12] move/);
  });
}
