import "./browser.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { holds, narrate, standings } from "../static/js/lab/scene-sentence.js";

const preset = (name) => ({
  name,
  ...JSON.parse(readFileSync(new URL(`../../engine/experiment/preset/${name}.json`, import.meta.url))),
});

function holdsAfter(name, change) {
  const { experiment } = preset(name);
  change(experiment);
  return holds(preset(name), experiment);
}

test("a scene's words outlast names and views, and no change to its numbers", () => {
  for (const change of [(e) => (e.title = "A"), (e) => (e.runs[0].label = "A"), (e) => (e.view = { run: 2 })])
    assert.ok(holdsAfter("local-minimum", change), `${change}`);
  for (const change of [
    (e) => (e.runs[1].params.momentum = 0.5),
    (e) => (e.runs[0].changes = [{ epoch: 5, params: { rate: 9 } }]),
    (e) => e.runs.pop(),
    (e) => (e.network.weights[2] = 0),
    (e) => (e.data.noise = 0.1),
    (e) => (e.stop.epochs = 10),
    (e) => (e.loss = "sse"),
  ])
    assert.ok(!holdsAfter("local-minimum", change), `${change}`);
});

test("a tool's line rests on its layers and algorithms, and a data set's on its data", () => {
  assert.ok(holdsAfter("perceptron-xor", (e) => (e.runs[0].params.rate = 1)));
  assert.ok(!holdsAfter("perceptron-xor", (e) => e.network.hidden.push({ units: 2 })));
  assert.ok(holdsAfter("xor", (e) => e.runs.pop()));
  assert.ok(!holdsAfter("xor", (e) => (e.data.features = ["x1*x2"])));
});

test("a scene turns only once every run has come that far", () => {
  const moment = (...runs) => narrate(preset("local-minimum"), runs).said[0].id.split(".")[2];
  const solved = { epoch: 124, error: 7e-7, stop: "goal" };
  const at = (epoch, stop) => ({ epoch, error: 0.16, stop });
  assert.equal(moment(at(123), at(123), at(123)), "start");
  assert.equal(moment(at(5), solved, at(124)), "start");
  assert.equal(moment(at(124), solved, at(124)), "turn");
  assert.equal(moment(at(500, "epochs"), solved, at(500, "epochs")), "end");
});

test("the standings count the runs, and judge none that is still going", () => {
  const ids = (...runs) => standings(runs).map(({ id }) => id.slice("scene.".length));
  const stuck = { epoch: 500, stop: "epochs", verdict: { id: "stuck" } };
  const [early, late] = [9, 30].map((epoch) => ({ epoch, stop: "goal" }));
  assert.deepEqual(ids({ ...stuck, stop: undefined }), ["racing"]);
  assert.deepEqual(ids({ ...stuck, verdict: undefined }), ["over"]);
  assert.deepEqual(ids(early, stuck), ["solved", "verdict"]);
  assert.deepEqual(ids(early, late), ["solved-all"]);
  assert.deepEqual(ids(stuck, stuck), ["verdict-all"]);
  assert.deepEqual(ids(early, late, stuck, stuck), ["solved-many", "verdict-many"]);
  const [won, lost] = standings([late, { ...stuck, verdict: { id: "other" } }, stuck, early, stuck]);
  assert.deepEqual([won.args.solved, won.args.epochs, lost.args.alike, lost.args.verdict], [2, "9", 2, stuck.verdict]);
});
