/** @jest-environment jsdom */

const { createElement } = require("react");
const { flushSync } = require("react-dom");
const { createRoot } = require("react-dom/client");

test("lists that React gave before the element was defined keep their rows", () => {
  const board = [
    [1, 2, 3, 4, 5, 6, 7, 8],
    [9, 10, 11, 12, 13, 14, 0, 15],
  ];
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  const render = (...alike) => {
    flushSync(() => root.render(createElement("slide-puzzle", { board, alike })));
  };
  render([1, 2], [3, 4]);
  const puzzle = document.querySelector("slide-puzzle");
  expect(puzzle.getAttribute("alike")).toBe("1,2,3,4");

  require("slidewise/element");
  expect([puzzle.board, puzzle.alike]).toEqual([board.join("/"), "1,2/3,4"]);
  render([5, 6], [7, 8]);
  expect(puzzle.alike).toBe("5,6/7,8");
});
