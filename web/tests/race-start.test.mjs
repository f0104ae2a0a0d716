import assert from "node:assert/strict";
import { test } from "node:test";
import { sockets, stopClock } from "./browser.mjs";

const { catalog } = await import("../static/js/base/catalog.js");
const { Job } = await import("../static/js/lab/job.js");

catalog.algorithms = [];

const experiment = { version: 1, runs: [{ algorithm: "gd" }] };
const sent = (type) => sockets.at(-1).sent.filter((message) => message.type === type);

/** A job that was asked to play from an epoch, and has its first frame. */
function started(t, epoch) {
  stopClock(t);
  const job = Object.assign(new Job({ experiment, epoch, playing: true }), { holdsRaces: true });
  t.after(() => job.close());
  sockets.at(-1).receive({ type: "hello", maxMessage: 1000 });
  const { seq, playing } = sent("set")[0];
  const plan = { settings: {}, models: [{}], runs: [{ algorithm: "gd", model: 0 }], panels: [[]] };
  sockets.at(-1).receive({ type: "frame", seq, epoch, playing, plan, runs: [{ epoch }] });
  return job;
}

test("a race is held on the server and playing on the page, until it is released once", (t) => {
  const job = started(t, 0);
  assert.deepEqual([sent("set")[0].playing, job.playing, job.atStart], [false, true, true]);
  job.release();
  job.release();
  assert.deepEqual([sent("play").length, job.atStart], [1, false]);
});

test("a race that is paused while it is held stays paused", (t) => {
  const job = started(t, 0);
  job.command({ playing: false }, { type: "pause" });
  job.release();
  assert.deepEqual([sent("play").length, job.playing], [0, false]);
});

test("a race that is under way is not held", (t) => {
  const job = started(t, 40);
  assert.deepEqual([sent("set")[0].playing, job.atStart], [true, false]);
});
