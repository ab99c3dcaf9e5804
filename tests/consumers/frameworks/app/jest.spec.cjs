/** @jest-environment jsdom */

require("./exercise.js");

test("slidewise", async () => {
  expect(await exercise(require("slidewise"))).toEqual(JSON.parse(process.env.EXPECTED));
}, 120_000);
