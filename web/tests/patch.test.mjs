import assert from "node:assert/strict";
import { test } from "node:test";
import { patchFrame } from "../static/js/lab/patch.js";

const held = patchFrame(
  {},
  {
    epoch: 2,
    plan: { data: { key: "a" }, runs: [1, 2] },
    runs: [{ stop: "goal", history: { from: 0, count: 3, error: [9, 8, 7] } }, { epoch: 2 }],
  },
);

test("what a patch leaves alone keeps its identity, and null removes", () => {
  const next = patchFrame(held, { plan: { runs: [3, 4] }, runs: [{ stop: null }, {}] });
  assert.equal(next.plan.data, held.plan.data);
  assert.equal(next.runs[0].history, held.runs[0].history);
  assert.equal(next.runs[1], held.runs[1]);
  assert.deepEqual([next.epoch, "stop" in next.runs[0], held.runs[0].stop], [2, false, "goal"]);
});

test("rows replace a table's end; a short column repeats its last value, and epochs count on", () => {
  const after = (history) => patchFrame(held, { runs: [{ history }] }).runs[0].history;
  assert.deepEqual(after({ from: 2, count: 3, error: [5, 4] }), { epoch: [0, 1, 2, 3, 4], error: [9, 8, 5, 4, 4] });
  assert.deepEqual(after({ from: 1, count: 0 }), { epoch: [0], error: [9] });
  assert.deepEqual(after({ from: 0, count: 2, epoch: [0, 10], cost: [1, 2] }), { epoch: [0, 10], cost: [1, 2] });
});

test("a shorter list drops runs, and a reset forgets everything", () => {
  assert.equal(patchFrame(held, { runs: [{}] }).runs.length, 1);
  assert.deepEqual(patchFrame(held, { type: "frame", reset: true, last: 5 }), { last: 5 });
});
