import assert from "node:assert/strict";
import { test } from "node:test";
import { entries, stopClock } from "./browser.mjs";

const { catalog } = await import("../static/js/base/catalog.js");
const { Signal } = await import("../static/js/base/signal.js");
const { followAddress, fragmentOf, opening, readAddress } = await import("../static/js/lab/address.js");

catalog.presets = [{ name: "first", kind: "scene", speed: 60, experiment: { runs: [] } }];

function newLab() {
  const signals = { changed: new Signal(), frames: new Signal(), slid: new Signal() };
  return { experiment: { runs: [] }, epoch: 0, speed: 1, frame: {}, ...signals };
}

function read(fragment) {
  history.replaceState(null, "", `#${fragment}`);
  return readAddress();
}

test("an address gives back what was written into it, whatever a label holds", () => {
  const experiment = { runs: [{ label: "a+b & c=100% #权值 %3A" }] };
  const shown = { experiment, epoch: 12, playing: false, speed: 0, mode: "steer" };
  assert.deepEqual(read(fragmentOf(shown)), shown);
});

test("a broken link opens the first scene, and a bad number is left out", (t) => {
  stopClock(t);
  for (const fragment of ["experiment={", "experiment=null", "experiment={}", "preset=none"])
    assert.deepEqual(read(fragment), { ...opening(), mode: "redraw" }, fragment);
  const { epoch, speed } = read("preset=first&epoch=9999999&speed=-3");
  assert.deepEqual([epoch, speed], [1e6, 60]);
});

test("a whole drag is one step for Back, and a change of view is none", (t) => {
  const pass = stopClock(t);
  const lab = newLab();
  t.after(followAddress(lab));
  function gesture(...experiments) {
    dispatchEvent(new Event("pointerdown"));
    for (const accepted of experiments) {
      Object.assign(lab, { experiment: accepted, accepted });
      lab.changed.notify();
      pass(1000);
    }
    dispatchEvent(new Event("pointerup"));
    pass(1000);
  }
  const before = entries.length;
  gesture(...[1, 2, 3].map((seed) => ({ runs: [], seed })));
  gesture({ runs: [], seed: 3, view: { run: 1 } });
  assert.equal(entries.length, before + 1);
  gesture({ runs: [], seed: 4 });
  assert.deepEqual([entries.length, readAddress().experiment.seed], [before + 2, 4]);
});

test("the address waits for a slider to rest, and a key held on one is one step", (t) => {
  const pass = stopClock(t);
  const lab = newLab();
  t.after(followAddress(lab));
  const before = entries.length;
  dispatchEvent(new Event("keydown"));
  for (let seed = 1; seed <= 30; seed++) {
    lab.slid.notify();
    lab.accepted = { runs: [], seed };
    lab.changed.notify();
    pass(100);
  }
  assert.equal(readAddress().experiment.seed, 1);
  pass(300);
  assert.deepEqual([entries.length, readAddress().experiment.seed], [before + 1, 30]);
});

test("a drag is one step though its last move is answered long after its end", (t) => {
  const pass = stopClock(t);
  const lab = newLab();
  t.after(followAddress(lab));
  function move(seed) {
    lab.experiment = { runs: [], seed };
    lab.slid.notify();
  }
  function answerAfter(milliseconds) {
    for (let waited = 0; waited < milliseconds; waited += 100) pass(100);
    lab.accepted = lab.experiment;
    lab.changed.notify();
  }
  const before = entries.length;
  dispatchEvent(new Event("pointerdown"));
  move(1);
  answerAfter(100);
  move(2);
  dispatchEvent(new Event("pointerup"));
  answerAfter(2000);
  assert.deepEqual([entries.length, readAddress().experiment.seed], [before + 1, 2]);
  pass(1000);
  move(3);
  answerAfter(2000);
  assert.equal(entries.length, before + 2);
});
