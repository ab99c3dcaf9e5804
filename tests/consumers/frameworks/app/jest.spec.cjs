/** @jest-environment jsdom */

require("./exercise.js");

test("slidewise", async () => {
  expect(await exercise(require("slidewise"))).toEqual(JSON.parse(process.env.EXPECTED));
}, 120_000);

test("slidewise/element", async () => {
  require("slidewise/element");
  document.body.innerHTML = '<slide-puzzle board="1 2/0 3" playable></slide-puzzle>';
  const puzzle = document.querySelector("slide-puzzle");
  const solved = new Promise((resolve) => puzzle.addEventListener("solved", resolve));
  puzzle.focus();
  const tile = puzzle.shadowRoot.querySelector('[aria-label^="Tile 3,"]');
  for (const type of ["pointerdown", "pointerup"]) {
    const event = new MouseEvent(type, { bubbles: true });
    tile.dispatchEvent(Object.assign(event, { isPrimary: true }));
  }
  expect((await solved).detail.moves).toBe("r");
});
