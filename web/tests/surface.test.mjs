import assert from "node:assert/strict";
import test from "node:test";
import { lastSeen } from "../static/js/panels/surface/last-seen.js";
import { sharedCases } from "./cases.mjs";

test("a run that has left the window is marked where the figure marks it", () => {
  for (const { points, at } of sharedCases("last-seen")) {
    const { x, y } = lastSeen({ left: -1, right: 1, top: -1, bottom: 1 }, points);
    assert.ok(Math.hypot(x - at[0], y - at[1]) < 1e-5, `${points} is marked at ${[x, y]}, not ${at}`);
  }
});
