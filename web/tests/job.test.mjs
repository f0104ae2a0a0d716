import assert from "node:assert/strict";
import { test } from "node:test";
import { sockets, stopClock } from "./browser.mjs";

const { catalog } = await import("../static/js/base/catalog.js");
const { LabStore } = await import("../static/js/lab/store.js");

Object.assign(catalog, { algorithms: [], presets: [], replacements: ["rprop", "perceptron", "hebb"] });

const withRate = (rate) => ({ version: 1, runs: [{ algorithm: "gd", params: { rate } }, { algorithm: "momentum" }] });
const sent = (type) => sockets.at(-1).sent.filter((message) => message.type === type);
const greet = () => sockets.at(-1).receive({ type: "hello", maxMessage: 1000 });
const refuse = (message = { id: "refused" }) =>
  sockets.at(-1).receive({ type: "refused", seq: sent("set").at(-1).seq, message });

/** Answers the latest experiment with its first frame. */
function accept(members) {
  const { seq, experiment } = sent("set").at(-1);
  const runs = experiment.runs.map((run) => ({ ...run, model: 0 }));
  const plan = { settings: {}, models: [{}], runs, panels: runs.map(() => []) };
  sockets.at(-1).receive({ type: "frame", seq, epoch: 0, plan, runs: runs.map(() => ({ epoch: 0 })), ...members });
}

function running(t) {
  const pass = stopClock(t);
  const lab = new LabStore({ experiment: withRate(1), speed: 30 });
  t.after(() => lab.close());
  greet();
  accept();
  function reconnect() {
    sockets.at(-1).close();
    pass(3000);
    greet();
  }
  return { lab, pass, reconnect };
}

test("a drag sends one experiment at a time, and skips to the latest", async (t) => {
  const { lab } = running(t);
  const answers = [2, 3, 4].map((rate) => lab.load(withRate(rate)));
  assert.deepEqual([lab.experiment, lab.accepted], [withRate(4), withRate(1)]);
  accept();
  accept();
  assert.deepEqual(
    sent("set").map(({ experiment }) => experiment),
    [1, 2, 4].map(withRate),
  );
  assert.deepEqual(await Promise.all(answers), [null, null, null]);
  assert.equal(lab.plan.document.runs[0].params.rate, 4);
});

const slideTo = (lab, rate) => lab.slide(() => lab.edit((draft) => Object.assign(draft.runs[0].params, { rate })));

test("a slider's move is kept before it is answered, and no other edit is", (t) => {
  const { lab } = running(t);
  const keptRate = () => lab.toKeep.runs[0].params.rate;
  slideTo(lab, 2);
  slideTo(lab, 3);
  assert.equal(keptRate(), 3);
  accept();
  accept();
  lab.load(withRate(-1));
  assert.equal(keptRate(), 3);
  slideTo(lab, 4);
  assert.equal(keptRate(), 3);
});

test("the whole page follows at once a slider's move that carries another edit", (t) => {
  const { lab } = running(t);
  lab.load({ version: 1, runs: withRate(1).runs.slice(0, 1) });
  slideTo(lab, 2);
  refuse();
  const { version } = lab.changed;
  accept();
  assert.deepEqual([lab.plan.runs.length, lab.changed.version > version], [1, true]);
});

test("a refusal leaves all as it was, unless a later edit has overtaken it", async (t) => {
  const { lab } = running(t);
  const answer = lab.load(withRate(-1));
  refuse();
  assert.deepEqual([await answer, lab.experiment], [{ id: "refused" }, withRate(1)]);
  lab.load(withRate(-1), { epoch: 5 });
  lab.load(withRate(2));
  refuse();
  assert.deepEqual([sent("set").at(-1).experiment, sent("set").at(-1).epoch], [withRate(2), 5]);
});

test("an experiment that is too large is refused without being sent", async (t) => {
  const { lab } = running(t);
  assert.deepEqual(await lab.load({ ...withRate(1), title: "权".repeat(400) }), { id: "page.too-much" });
  assert.equal(sent("set").length, 1);
});

test("a new connection is told the experiment, the playhead, the extras and the views", (t) => {
  const { lab, reconnect } = running(t);
  lab.wantExtras(["cost"]);
  lab.views.watch("verdicts", {}, () => {});
  sockets[0].receive({ type: "frame", epoch: 42, playing: true });
  reconnect();
  assert.deepEqual(sockets[1].sent, [
    { type: "extras", extras: ["cost"] },
    { type: "set", seq: 2, experiment: withRate(1), epoch: 42, playing: true, speed: 30 },
    { type: "watch", id: 1, view: "verdicts", options: {} },
  ]);
});

test("edits that a lost connection left unanswered arrive on the next", async (t) => {
  const { lab, pass } = running(t);
  const onItsWay = lab.load(withRate(2), { epoch: 7 });
  sockets[0].close();
  const offline = lab.load(withRate(3));
  lab.setSpeed(200);
  assert.equal(lab.connected, false);
  pass(3000);
  greet();
  assert.deepEqual(sent("set"), [
    { type: "set", seq: 3, experiment: withRate(3), epoch: 7, playing: false, speed: 200 },
  ]);
  accept();
  assert.deepEqual([await onItsWay, await offline], [null, null]);
});

test("if a new connection refuses the edit, it gets what was running", (t) => {
  const { lab, reconnect } = running(t);
  lab.load(withRate(-1));
  reconnect();
  refuse();
  assert.deepEqual(sent("set").at(-1).experiment, withRate(1));
});

test("a server that is short of memory is asked again", (t) => {
  const { lab, pass, reconnect } = running(t);
  reconnect();
  refuse({ id: "memory.short" });
  assert.equal(lab.trouble.id, "memory.short");
  pass(5000);
  assert.equal(sent("set").length, 2);
  accept();
  assert.equal(lab.trouble, null);
});

const unfit = (run, algorithm, able) => ({ id: "needs.gradient", args: { field: `runs[${run}]`, algorithm, able } });

test("an edit gets the losses and algorithms that the server says can work, each run a different one", async (t) => {
  const { lab } = running(t);
  lab.edit((draft) => Object.assign(draft, { loss: "cross-entropy" }));
  const overtaking = lab.show({ run: 1 });
  const wrongLoss = { id: "experiment.entropyOutput", args: { field: "loss" } };
  for (const refusal of [
    wrongLoss,
    wrongLoss,
    unfit(0, "gd", "hebb perceptron"),
    unfit(1, "momentum", "hebb perceptron"),
  ])
    refuse(refusal);
  accept();
  assert.equal(await overtaking, null);
  assert.deepEqual(sent("set").at(-1).experiment, {
    version: 1,
    loss: "mse",
    runs: [{ algorithm: "perceptron" }, { algorithm: "hebb" }],
    view: { run: 1 },
  });
});

test("a file is never refitted, nor an edit that no replacement suits", async (t) => {
  const { lab } = running(t);
  const loaded = lab.load(withRate(2));
  refuse(unfit(0, "gd", "hebb"));
  const edited = lab.edit(() => {});
  refuse(unfit(0, "gd", "genetic"));
  assert.deepEqual(
    [(await loaded).id, (await edited).id, lab.experiment],
    ["needs.gradient", "needs.gradient", withRate(1)],
  );
});
