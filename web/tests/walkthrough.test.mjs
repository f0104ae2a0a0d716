import assert from "node:assert/strict";
import { test } from "node:test";
import { mark } from "../static/js/panels/walkthrough/mark.js";
import { sharedCases } from "./cases.mjs";

const steps = sharedCases("walkthrough");
const stepOf = (symbol) => steps.find((step) => step.symbol === symbol);

test("whatever Go writes as a step's value is right, however few its digits", () => {
  assert.ok(steps.length > 0);
  for (const step of steps) assert.equal(mark(step.text, step), "right", step.symbol);
});

test("slips are named, and an answer needs enough digits", () => {
  for (const [symbol, marks] of Object.entries({
    "net₁⁽¹⁾": { "０.378": "right", 0.4: "rough", 0.0275: "noBias", "-0.3775": "sign", 0.52: "wrong", about: "text" },
    "δ₁⁽¹⁾": { "-8.77e-3": "right", "-0.00729": "newWeights" },
    "w′₁₁⁽¹⁾": { "0,1498": "right", "0.150": "unchanged", 0.15022: "uphill", 0.14956: "noRate" },
  })) {
    const step = stepOf(symbol);
    for (const [typed, want] of Object.entries(marks)) assert.equal(mark(typed, step), want, `${typed} for ${symbol}`);
  }
});
