import * as slidewise from "slidewise";
import { expect, test } from "vitest";
import "./exercise.js";

test("slidewise", async () => {
  expect(await exercise(slidewise)).toEqual(JSON.parse(process.env.EXPECTED));
}, 120_000);
