import assert from "node:assert/strict";
import { test } from "node:test";
import { Socket } from "../static/js/lab/socket.js";
import { sockets, stopClock } from "./browser.mjs";

function open(t) {
  const pass = stopClock(t);
  t.mock.method(Math, "random", () => 0);
  const lost = t.mock.fn();
  const socket = new Socket("ws", { text() {}, view() {}, lost });
  t.after(() => socket.close());
  /** Loses the latest connection, and counts the milliseconds until the next attempt. */
  function waitAfterLoss() {
    const known = sockets.length;
    sockets.at(-1).close();
    let waited = 0;
    for (pass(0); sockets.length === known && waited < 60000; waited++) pass(1);
    return waited;
  }
  return { pass, lost, socket, waitAfterLoss };
}

test("the address is relative to the page, and nothing is sent before it opens", (t) => {
  open(t).socket.send("{}");
  assert.equal(sockets[0].address, "ws://lab.test/course/ws?compact=1");
  assert.deepEqual(sockets[0].sent, []);
});

test("attempts slow down to one in two seconds, and a frame makes them quick again", (t) => {
  const { waitAfterLoss } = open(t);
  assert.deepEqual(Array.from({ length: 7 }, waitAfterLoss), [0, 200, 500, 950, 1625, 2000, 2000]);
  sockets.at(-1).receive({ type: "hello" });
  assert.equal(waitAfterLoss(), 2000, "a server that greets and then hangs up is not hammered");
  sockets.at(-1).receive({ type: "frame" });
  assert.equal(waitAfterLoss(), 0);
});

test("a server that closes says how long to stay away", (t) => {
  const { waitAfterLoss } = open(t);
  sockets[0].receive({ type: "closing", retry: 7 });
  assert.equal(waitAfterLoss(), 7000);
});

test("an attempt that hangs is given up, and so is a connection gone silent", (t) => {
  const { pass, lost } = open(t);
  pass(10000);
  pass(0);
  assert.deepEqual([sockets.length, sockets[0].readyState, lost.mock.callCount()], [2, 3, 1]);
  sockets[1].receive({ type: "frame" });
  pass(39999);
  assert.equal(lost.mock.callCount(), 1);
  pass(1);
  assert.equal(lost.mock.callCount(), 2);
});

test("a phone that wakes replaces a stale connection at once, and keeps a live one", (t) => {
  open(t);
  sockets[0].receive({ type: "frame" });
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(sockets.length, 1);
  t.mock.method(Date, "now", () => 2e6); // the date has moved on, but no timer has run
  document.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual([sockets.length, sockets[0].readyState], [2, 3]);
});

test("once closed, it stays closed", (t) => {
  const { pass, socket } = open(t);
  socket.close();
  pass(60000);
  dispatchEvent(new Event("online"));
  assert.equal(sockets.length, 1);
});
