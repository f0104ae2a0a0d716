import assert from "node:assert/strict";
import { test } from "node:test";
import { weightSymbol } from "../static/js/lab/weights.js";
import { sharedCases } from "./cases.mjs";

test("each weight has the symbol that Go gives it", () => {
  for (const { symbols, wanted } of sharedCases("symbols")) {
    const found = wanted.map((_, position) => weightSymbol({ symbols }, position));
    assert.deepEqual(found, wanted);
  }
});
