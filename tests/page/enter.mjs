// Journeys that enter a puzzle: by text, by size, by hand, with a goal and with a picture.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { EXAMPLE, inOrder, PICTURE, play } from "./boards.mjs";

export function enterJourneys(journey) {
  journey("the drawing and the size follow the text, and a mistake keeps it", async (visitor) => {
    const size = async () => `${await visitor.text("#width")}x${await visitor.text("#height")}`;
    await visitor.open();
    await visitor.paste("#board-text", "start = [[4, 1, 2],\n [5, None, 3]]");
    assert.deepEqual(await visitor.tiles(), [4, 1, 2, 5, 0, 3]);
    assert.equal(await size(), "3x2");

    const wrong = "1 2 3 4 5 6 6 7 0";
    await visitor.paste("#board-text", wrong);
    assert.match(await visitor.text("#board-note"), /6 appears twice/);
    await visitor.press("Solve");
    assert.equal(await visitor.focusedId(), "board-text");
    assert.equal(await visitor.text("#board-text"), wrong);
    assert.equal(await visitor.text("#result"), "");

    await visitor.paste("#board-text", "1 2 3 4 5 6 7 8 9 10 0 11");
    await visitor.press("Read as 4 × 3");
    assert.equal(await size(), "4x3");
    assert.match(await visitor.text("#board-note"), /^Type or paste/);

    await visitor.paste("#board-text", inOrder(21 * 21).join(" "));
    assert.match(await visitor.text("#board-note"), /up to 20/);

    await visitor.paste("#board-text", EXAMPLE.text);
    await visitor.page.select("#width", "4");
    assert.equal(await size(), "4x4", "a square stays square");

    await visitor.chooseSize(2, 20);
    assert.equal((await visitor.tiles("[role=row]")).length, 20);
    const written = (await visitor.text("#board-text")).match(/\d+/g).map(Number);
    assert.deepEqual(written, await visitor.tiles());
  });

  journey("a pasted link brings all that it says, and a bare board no rules", async (visitor) => {
    await visitor.open();
    await visitor.paste("#board-text", "#board=4,3,1/6,2,8/7,5,0&goal=blank-first");
    await visitor.solve();
    assert.equal(await visitor.text("#status-title"), "12 moves");

    const whole = "#board=4,1,2/5,0,3&goal=1,2,3/?,?,?&metric=slides&alike=1,2/4,5&moves=l";
    await visitor.paste("#board-text", `Try <https://example.org/${whole}>.`);
    await visitor.seesAddress(whole);
    assert.equal(await visitor.letters(), "l");
    await visitor.paste("#board-text", `${EXAMPLE.link}&moves=dd`);
    assert.match(await visitor.text("#board-note"), /position 2/);
    await visitor.paste("#board-text", EXAMPLE.link);
    await visitor.seesAddress(`${EXAMPLE.link}&goal=standard`);

    await visitor.page.select("#goal", "spiral");
    await visitor.paste("#board-text", "1 2 3 8 4 0 7 6 5");
    await visitor.seesAddress("#board=1,2,3/8,4,0/7,6,5&goal=spiral");
  });

  journey("a board and a goal that repeat tiles are read in either order", async (visitor) => {
    const texts = [
      ["#board-text", "1 1 1/2 2 2/3 3 0"],
      ["#goal-text", "3 3 2/2 2 1/1 1 0"],
    ];
    const solvesIn = async (moves) => {
      await visitor.solve();
      assert.equal(await visitor.text("#status-title"), moves);
    };
    await visitor.open();
    for (const order of [texts, texts.toReversed()]) {
      await visitor.follow(EXAMPLE.link);
      await visitor.page.select("#goal", "own");
      for (const [field, text] of order) await visitor.paste(field, text);
      await solvesIn("24 moves");
      await visitor.page.reload();
      for (const [field, text] of texts) assert.equal(await visitor.text(field), text);
    }
    await visitor.paste("#board-text", "3 3 2/2 2 1/1 0 1");
    await solvesIn("1 move");
    await visitor.page.select("#goal", "standard");
    assert.equal(await visitor.text("#board-text"), "1 2 3 / 4 5 6 / 7 0 8");
    await visitor.follow("#board=1,1,1/2,2,2/3,3,0&goal=3,3,2/2,2,1/1,1,0");
    await solvesIn("24 moves");
  });

  journey("a list that is typed takes the size that was chosen", async (visitor) => {
    const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11];
    await visitor.open();
    await visitor.chooseSize(4, 3);
    await visitor.page.click("#board-text");
    await visitor.page.keyboard.type(tiles.join(" "));
    assert.deepEqual(await visitor.tiles(), tiles);
    assert.equal(await visitor.text("#width"), "4");
  });

  journey("an unsolvable board is mended", async (visitor) => {
    await visitor.open("#board=2,1,3/4,5,6/7,8,0");
    assert.match(await visitor.text("#status"), /unsolvable.*standard goal/s);
    await visitor.press("Solve");
    await visitor.keys("Enter");
    await visitor.clickTile(1, 2);
    await visitor.press("Done");
    assert.deepEqual(await visitor.tiles(), inOrder(9));

    await visitor.paste("#board-text", "1 2 3 8 4 0 7 6 5");
    await visitor.press("Other ways out", "Use the spiral goal");
    assert.equal(await visitor.text("#goal"), "spiral");
    assert.deepEqual(await visitor.goal(), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    await visitor.solve();
    assert.equal(await visitor.letters(), "l");
  });

  journey("tiles are arranged by tap, drag, touch and keyboard", async (visitor) => {
    await visitor.open("#board=1,2,3/4,5,0");
    await visitor.press("Arrange");

    await visitor.clickTile(1);
    await visitor.clickTile(5);
    assert.deepEqual(await visitor.tiles(), [5, 2, 3, 4, 1, 0]);
    await visitor.drag(2, 0);
    assert.deepEqual(await visitor.tiles(), [5, 0, 3, 4, 1, 2]);
    await visitor.drag(4, 3, { touch: true });
    assert.deepEqual(await visitor.tiles(), [5, 0, 4, 3, 1, 2]);
    await visitor.page.focus("#tiles >>> button");
    await visitor.keys("Enter", "ArrowDown", "ArrowRight", "Enter", "Escape");
    assert.equal(await visitor.text("#board-text"), "1 0 4 / 3 5 2");
    assert.equal(await visitor.text("#caption"), "0 moves");
  });

  journey("a goal of one's own is arranged, typed and kept", async (visitor) => {
    await visitor.open("#board=1,2,3/4,5,6/7,8,0");
    await visitor.page.select("#goal", "own");
    await visitor.press("Set it by hand");
    await visitor.drag(8, 0);
    await visitor.press("Done");
    assert.deepEqual(await visitor.goal(), play(inOrder(9), 3, "l"));
    assert.deepEqual(await visitor.tiles(), inOrder(9));

    await visitor.paste("#goal-text", "7568X4123");
    await visitor.paste("#board-text", "1 2 3 0");
    assert.match(await visitor.text("#status"), /goal does not fit/);
    await visitor.paste("#board-text", "564178X23");
    await visitor.solve();
    await visitor.seesAddress("#board=5,6,4/1,7,8/0,2,3&goal=7,5,6/8,0,4/1,2,3");
    assert.equal(await visitor.letters(), "urrulldr");
  });

  journey("a picture becomes the tiles", async (visitor) => {
    const { page } = visitor;

    const pieceOfTile2 = () => visitor.styleOf(2, "backgroundPosition");
    await visitor.open(EXAMPLE.link);
    await visitor.press("Picture");
    const input = await page.$("#picture");
    await input.uploadFile(fileURLToPath(import.meta.url));
    await visitor.sees("#picture-note", /cannot read .enter\.mjs/);

    await visitor.usePicture(PICTURE);
    assert.match(await visitor.styleOf(2, "backgroundImage"), /^url\("blob:/);
    const piece = await pieceOfTile2();
    for (const tile of [4, 2]) await visitor.clickTile(tile);
    assert.equal((await visitor.tiles())[1], 2);
    assert.equal(await pieceOfTile2(), piece);

    await page.click("#numbers");
    assert.equal(await visitor.styleOf(2, "visibility", "span"), "hidden");
    await visitor.press("Remove");
    assert.equal(await visitor.styleOf(2, "backgroundImage"), "none");
    assert.equal(await visitor.styleOf(2, "visibility", "span"), "visible");
  });
}
