// Keeps the experiment in the address's fragment, so that a reload loses nothing and Back undoes a change.

import { tabStorage } from "../base/api.js";
import { catalog, findPreset } from "../base/catalog.js";
import { t } from "../base/words.js";
import { toast } from "../ui/toast.js";
import { fromPreset, playsAtOnce } from "./problem.js";

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {import("./types.js").Experiment} Experiment
 */

/** The scene that the lab opens on. */
export const opening = () => fromPreset(catalog.presets.find(({ kind }) => kind === "scene") ?? catalog.presets[0]);

/**
 * The fragment for what a lab shows, without its "#".
 * @param {Pick<LabStore, "experiment" | "epoch" | "playing" | "speed" | "mode">} lab
 */
export function fragmentOf({ experiment, epoch, playing, speed, mode }) {
  const rest = `${epoch ? `&epoch=${epoch}` : ""}${playing ? "" : "&paused"}${mode === "steer" ? "&steer" : ""}`;
  const readable = encodeURIComponent(JSON.stringify(experiment)).replace(/%3A|%2C|%5B|%5D/g, decodeURIComponent);
  return `experiment=${readable}&speed=${speed}${rest}`;
}

/** The fragment that the lab had in this tab, so that a visit to another page loses nothing. */
export const lastFragment = () => tabStorage((storage) => storage.getItem("lab")) ?? "";

/** What the address asks for: `experiment=` with JSON, or `preset=` with a name; else the opening scene. */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const preset = findPreset(fields.get("preset") ?? "");
  let { experiment, speed } = preset ? fromPreset(preset) : opening();
  try {
    if (fields.has("experiment")) experiment = JSON.parse(fields.get("experiment") ?? "");
    if (!Array.isArray(experiment.runs) || (fields.has("preset") && !preset)) throw new TypeError("no experiment");
  } catch {
    toast(t("page.bad-link"), "error");
    return { ...opening(), mode: "redraw" };
  }
  /** @param {string} name @param {number} fallback */
  const count = (name, fallback) =>
    /^\d{1,7}$/.test(fields.get(name) ?? "") ? Math.min(1e6, Number(fields.get(name))) : fallback;
  return {
    experiment,
    epoch: history.state?.epoch ?? count("epoch", 0),
    speed: count("speed", speed),
    playing: !fields.has("paused") && !preset?.paused && playsAtOnce(),
    mode: fields.has("steer") ? "steer" : "redraw",
  };
}

/** The experiment apart from how it is shown. @param {object} experiment */
export const substance = (experiment) => JSON.stringify({ ...experiment, view: undefined });

/** Whether a painting is wiped. It keeps its data meanwhile, as a network cannot train on nothing. @param {Experiment} experiment */
export const isCleared = (experiment) => Boolean(experiment.view?.options?.["data.cleared"]);

/** Whether a change is a step for Back to undo. @param {Experiment} from @param {Experiment} to */
const isStep = (from, to) => substance(from) !== substance(to) || (isCleared(to) && !isCleared(from));

/**
 * Binds a lab to the address. One gesture, such as a whole drag, makes one entry in the history.
 * @param {LabStore} lab
 * @returns {() => void} what unbinds it
 */
export function followAddress(lab) {
  let written = lab.experiment;
  let writtenAt = 0;
  let slidAt = 0;
  let timer = 0;
  /** Until when a further change belongs to the same gesture. */
  let gestureEnds = 0;
  let held = false;
  /** Whether the gesture has an edit that the server has yet to answer, however late that is. */
  let unanswered = false;
  let restoring = false;

  function write() {
    clearTimeout(timer);
    timer = 0;
    const { accepted: experiment, epoch, playing, speed, mode } = lab;
    if (!experiment || restoring) return;
    const changed = experiment !== written && isStep(written, experiment);
    // While it plays, the epoch stays out of the address, which would otherwise flood the browser's history.
    const moving = playing && !lab.frame.ended;
    const address = `#${fragmentOf({ experiment, epoch: moving ? 0 : epoch, playing, speed, mode })}`;
    writtenAt = performance.now();
    if (changed && writtenAt > gestureEnds && !unanswered) history.pushState({ epoch }, "", address);
    else if (address !== location.hash || history.state?.epoch !== epoch) history.replaceState({ epoch }, "", address);
    if (changed) gestureEnds = held ? Number.POSITIVE_INFINITY : writtenAt + 800;
    written = experiment;
    unanswered = (unanswered || writtenAt <= gestureEnds) && lab.experiment !== experiment;
  }

  // Browsers limit how often the history may be written. A write also costs them milliseconds, so it waits for a slider to rest.
  function writeSoon() {
    const wait = Math.max(writtenAt, slidAt) + 320 - performance.now();
    if (wait <= 0 || (lab.accepted !== written && gestureEnds === 0)) write();
    else timer ||= setTimeout(write, wait);
  }

  function postpone() {
    slidAt = performance.now();
    if (slidAt <= gestureEnds) gestureEnds = Math.max(gestureEnds, slidAt + 800);
    clearTimeout(timer);
    timer = setTimeout(write, 320);
  }

  /** @param {Event} event */
  function beginGesture(event) {
    if (event instanceof KeyboardEvent && event.repeat) return;
    if (timer) write();
    held = event.type === "pointerdown";
    gestureEnds = 0;
    unanswered = false;
  }

  function endGesture() {
    held = false;
    if (gestureEnds > 0) gestureEnds = performance.now() + 800;
  }

  async function restore() {
    const { experiment, mode, ...playhead } = readAddress();
    restoring = true;
    lab.update({ mode, dialog: null });
    await lab.load(experiment, playhead);
    restoring = false;
    written = lab.experiment;
    gestureEnds = 0;
    unanswered = false;
    writeSoon();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, beginGesture, options);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, endGesture, options);
  addEventListener("popstate", restore, options);
  addEventListener("beforeunload", write, options);
  addEventListener("pagehide", () => tabStorage((storage) => storage.setItem("lab", `#${fragmentOf(lab)}`)), options);
  const stops = [
    lab.changed.listen(writeSoon),
    lab.frames.listen(writeSoon),
    lab.slid.listen(postpone),
    () => listening.abort(),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
