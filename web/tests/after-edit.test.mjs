import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sockets, stopClock } from "./browser.mjs";

const { catalog, findPreset } = await import("../static/js/base/catalog.js");
const { LabStore } = await import("../static/js/lab/store.js");
const { chooseData } = await import("../static/js/lab/choose-data.js");
const { fitNetwork, fromPreset } = await import("../static/js/lab/problem.js");
const { experimentFor, start } = await import("../static/js/lab/own-data.js");
const { addRun, setAlgorithm, setSearch } = await import("../static/js/lab/runs.js");

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../engine/experiment/preset/${name}.json`, import.meta.url)));
const algorithm = (name, rate, kind = "gradient") => ({
  name,
  params: [{ name: "momentum", default: 0.9 }],
  traits: {},
  needs: { gradient: true, squaredLoss: name === "lm" },
  suggested: rate && { rate, kind },
});
Object.assign(catalog, read("defaults/runs"), {
  algorithms: [["gd", 0.1], ["momentum", 0.1], ["heavy-ball", 0.02], ["adam", 0.03, "step"], ["rprop"], ["lm"]].map(
    (row) => algorithm(...row),
  ),
  presets: ["local-minimum", "spirals", "rings", "sine", "iris", "ga-bp"].map((name) => ({ name, ...read(name) })),
});
globalThis.scrollTo = () => {};

/** A lab whose server suggests a tenth of every rate and a range of 1, and refuses what `refuses` says. */
function open(t, experiment, refuses = () => false) {
  stopClock(t);
  const lab = new LabStore({
    experiment: typeof experiment === "string" ? fromPreset(findPreset(experiment)).experiment : experiment,
  });
  t.after(() => lab.close());
  const socket = sockets.at(-1);
  function answer({ type, seq, experiment, runs: asked }) {
    if (experiment && refuses(experiment)) return socket.receive({ type: "refused", seq, message: { id: "refused" } });
    if (type === "suggest") {
      const runs = asked.map(({ run, rate, range }) => ({ run, rate: rate / 10, range: range ? 1 : 0 }));
      socket.receive({ type: "suggestion", seq, runs });
    } else if (type === "set") {
      const runs = experiment.runs.map((run, style) => ({ style, ...run, model: 0 }));
      const layers = experiment.network.hidden.concat({ activation: experiment.network.output });
      const models = [{ loss: experiment.loss, layers, algorithms: catalog.algorithms.map(({ name }) => name) }];
      const plan = { settings: experiment, models, symbols: [], runs, panels: runs.map(() => []) };
      socket.receive({ type: "frame", seq, epoch: 0, plan, runs: runs.map(() => ({ epoch: 0 })) });
    }
  }
  socket.send = (text) => {
    socket.sent.push(JSON.parse(text));
    queueMicrotask(() => answer(JSON.parse(text)));
  };
  socket.receive({ type: "hello", maxMessage: 1e6 });
  return Promise.resolve(lab);
}

const rates = (lab) => lab.accepted.runs.map((run) => run.params?.rate);
const units = (lab) => lab.accepted.network.hidden.map((layer) => layer.units);
const setRate = (lab, run, rate) => lab.edit((draft) => Object.assign(draft.runs[run].params, { rate }));
const addUnits = (lab, by) =>
  lab.edit((draft) => {
    draft.network.hidden[0].units += by;
    fitNetwork(draft, false);
  });
const bare = ({ view, ...experiment }) => JSON.parse(JSON.stringify(experiment));

test("a rate follows the network, is never set stale, and comes back with the scene after a reload", async (t) => {
  const lab = await open(t, "local-minimum");
  await Promise.all([addUnits(lab, 1), addUnits(lab, 1), lab.show({ run: 0 })]);
  assert.deepEqual([units(lab), rates(lab)], [[4], [0.5, 0.5, undefined]]);
  const sets = sockets.at(-1).sent.filter(({ type }) => type === "set");
  assert.deepEqual(
    sets.map(({ experiment }) => experiment.runs[0].params.rate),
    [5, 0.5],
  );

  await lab.load(JSON.parse(JSON.stringify(lab.accepted)));
  await addUnits(lab, -2);
  assert.deepEqual(bare(lab.accepted), bare(findPreset("local-minimum").experiment));
});

test("a rate that the user has set, steered or written stays", async (t) => {
  const lab = await open(t, "local-minimum");
  await setRate(lab, 0, 3);
  await setRate(lab, 0, 5);
  await addRun(lab, lab.accepted.runs[0]);
  await addRun(lab, lab.accepted.runs[1]);
  await addUnits(lab, 1);
  assert.deepEqual(rates(lab), [5, 0.5, undefined, 5, 0.5]);

  const { experiment } = fromPreset(findPreset("local-minimum"));
  const [gd, momentum] = experiment.runs;
  const steered = { ...momentum, changes: [{ epoch: 3, params: { rate: 1 } }] };
  for (const [written, wanted] of [
    [bare(experiment), [5, 5, undefined]],
    [{ ...experiment, runs: [{ ...gd, params: { rate: 4 } }, steered] }, [4, 5]],
    [{ ...experiment, view: { ...experiment.view, controls: ["network", "params"] } }, [5, 5, undefined]],
  ]) {
    await lab.load(written);
    await addUnits(lab, 1);
    assert.deepEqual(rates(lab), wanted);
  }
});

test("a new algorithm's rate and a search's range are suggested, and a dragged start changes neither", async (t) => {
  const lab = await open(t, "ga-bp");
  await lab.edit((draft) => (draft.network.weights[2] = 0));
  assert.ok(sockets.at(-1).sent.every(({ type }) => type !== "suggest"));
  await setAlgorithm(lab, 0, "adam");
  await setSearch(lab, 0, { algorithm: "pso", params: { population: 20 } });
  const ranges = () => lab.accepted.runs.map((run) => run.search.params.range);
  assert.deepEqual(
    [rates(lab), ranges()],
    [
      [0.003, 2],
      [1, 12],
    ],
  );
  await lab.edit((draft) => (draft.runs[0].search.params.range = 7));
  await addUnits(lab, 1);
  assert.deepEqual(ranges(), [7, 1]);
});

test("other data comes with its own settings where none were tuned", async (t) => {
  const lab = await open(t, "local-minimum");
  await addUnits(lab, 1);
  await addUnits(lab, -1);
  await chooseData(lab, "spirals");
  assert.deepEqual(bare(lab.accepted), bare(findPreset("spirals").experiment));
});

test("other data keeps what was tuned, from one to the next, until it is chosen again", async (t) => {
  const lab = await open(t, "spirals");
  await setRate(lab, 2, 0.07);
  await chooseData(lab, "rings");
  assert.deepEqual([units(lab), rates(lab)], [[4], [0.1, undefined, 0.07]]);
  await addUnits(lab, 2);
  await lab.edit((draft) => Object.assign(draft, { loss: "cross-entropy" }));
  await chooseData(lab, "sine");
  const { network, loss, stop } = lab.accepted;
  assert.deepEqual(
    [units(lab), rates(lab), network.output, loss, stop.goal],
    [[6], [0.01, undefined, 0.07], "linear", "mse", 0.003],
  );
  await chooseData(lab, "sine");
  assert.deepEqual(bare(lab.accepted), bare(findPreset("sine").experiment));
});

test("a user's table keeps their runs, under a loss that these can train, and drops a network that is refused", async (t) => {
  const lab = await open(t, "sine", ({ data, network }) => data.stored && network.hidden[0].units > 100);
  await setAlgorithm(lab, 2, "lm");
  await addUnits(lab, 200);
  assert.equal(await start(lab, experimentFor({ stored: "table" }, { inputs: 2, classes: 3 })), null);
  const { runs, network, loss } = lab.accepted;
  assert.deepEqual([runs[2].algorithm, units(lab), network.output, loss], ["lm", [8], "softmax", "mse"]);
});
