import { Signal } from "../base/signal.js";
import { clamp } from "../chart/format.js";
import { followChange } from "./after-edit.js";
import { Job } from "./job.js";
import { forgetNotes } from "./notes.js";
import { renameExperiment } from "./plan.js";
import { refitter } from "./refit.js";

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./job.js").EditOptions & {guessedFor?: string}} EditOptions with that loss, the server checks the rate of a new run
 * @typedef {import("./job.js").JobOptions & {readOnly?: boolean, mode?: string, panels?: string[], controls?: string[]}} LabOptions
 */

/** One lab: a job, what the user may do to it, and how it is shown. */
export class LabStore extends Job {
  /** The name of the panel that fills the lab. */
  enlarged = "";
  /** The step that a class is on, as the Lessons page has it in its address. */
  lessonPlace = "";
  /** @type {{name: string, props: Record<string, unknown>} | null} */
  dialog = null;
  /** What a viewer who cannot edit has chosen to look at. @type {Record<string, unknown>} */
  #ownOptions = {};
  /** The same choices as the experiment that is watched last had them. @type {Record<string, unknown>} */
  #watchedOptions = {};
  #readOnly;
  /** Fires in place of `changed` for an edit made within `slide`. */
  slid = new Signal(null);
  #sliding = false;

  /** @param {LabOptions} options `panels` and `controls` override the experiment's `view` */
  constructor(options) {
    super(options);
    this.#readOnly = options.readOnly ?? this.following;
    /** How sliders act: "redraw" or "steer". */
    this.mode = options.mode ?? "redraw";
    this.panels = options.panels;
    this.controls = options.controls;
    this.on(
      "frame",
      (/** @type {Go.live.Frame} */ { experiment }) => experiment && this.#watchOptions(experiment.view ?? {}),
    );
  }

  /** A viewer's choice lasts until whoever is watched changes that same one. @param {import("./types.js").Shown} view */
  #watchOptions({ options, run }) {
    const [before, now] = [this.#watchedOptions, /** @type {Record<string, unknown>} */ ({ ...options, run })];
    const changed = (/** @type {string} */ key) => JSON.stringify(before[key]) !== JSON.stringify(now[key]);
    for (const key of Object.keys(this.#ownOptions))
      if (changed(key) || changed("preset")) delete this.#ownOptions[key];
    this.#watchedOptions = now;
  }

  forgetOwnOptions() {
    this.#ownOptions = {};
    this.changed.notify();
  }

  /** Also true while a teacher has paused everyone. */
  get readOnly() {
    return this.#readOnly || Boolean(this.frame.held);
  }

  set readOnly(readOnly) {
    this.#readOnly = readOnly;
  }

  /** A copy of the experiment, in our names. */
  editable() {
    const draft = structuredClone(this.experiment);
    if (this.plan && this.experiment.runs === this.accepted?.runs) renameExperiment(draft, this.plan);
    return draft;
  }

  /**
   * Changes the experiment. `change` is given a copy to alter. An algorithm or a loss that then cannot work is replaced,
   * and a rate that the user has not set follows.
   * @param {(draft: Experiment) => void} change
   * @param {EditOptions} [options]
   */
  async edit(change, { guessedFor, ...options } = {}) {
    const draft = this.editable();
    forgetNotes();
    const announce = followChange(this, draft, change, guessedFor);
    const refusal = await this.load(draft, { ...options, slid: this.#sliding, mend: refitter() });
    if (!refusal) announce();
    return refusal;
  }

  /**
   * Makes an edit that only the sliders show until it is answered, so that the page is rendered once for a move and not twice.
   * @param {() => unknown} edit
   */
  slide(edit) {
    this.#sliding = this.connected;
    try {
      edit();
    } finally {
      this.#sliding = false;
    }
  }

  /** @override @param {object} fields */
  update(fields) {
    if (!this.#sliding) return super.update(fields);
    Object.assign(this, fields);
    this.slid.notify();
  }

  /** Replaces the experiment. @param {Experiment} experiment @param {EditOptions} [options] */
  load(experiment, options) {
    return this.readOnly ? Promise.resolve({ id: "page.read-only" }) : this.propose(experiment, options);
  }

  play() {
    this.command({ playing: true }, { type: "play" });
  }

  pause() {
    this.command({ playing: false }, { type: "pause" });
  }

  step(by = 1) {
    this.command({ playing: false, epoch: Math.max(0, this.epoch + by) }, { type: "step", by });
  }

  /** @param {number} epoch */
  seek(epoch) {
    this.command({ epoch }, { type: "seek", epoch });
  }

  /** @param {number} speed epochs a second; 0 is flat out */
  setSpeed(speed) {
    this.command({ speed }, { type: "speed", speed });
  }

  /** Whether the user is offered a control; docs/page.md lists their names. @param {string} control */
  allows(control) {
    return !this.readOnly && this.shows(control);
  }

  /** Whether a control is on the page, if only to be read. @param {string} control */
  shows(control) {
    return (this.controls ?? this.experiment.view?.controls)?.includes(control) ?? true;
  }

  /** The run that the network, the step and the gauges are drawn for. */
  get chosen() {
    const wanted = Number((this.readOnly ? this.#ownOptions.run : undefined) ?? this.experiment.view?.run ?? 0);
    return clamp(wanted, 0, this.plan.runs.length - 1);
  }

  /** @param {number} run */
  choose(run) {
    if (this.readOnly) this.setOption("run", run);
    else if (run !== this.chosen) this.show({ run });
  }

  /** Changes members of the experiment's `view`. @param {import("./types.js").Shown} members */
  show(members) {
    return this.load({ ...this.experiment, view: { ...this.experiment.view, ...members } });
  }

  /** Every option in force, a viewer's own included. */
  get options() {
    return { ...this.experiment.view?.options, ...(this.readOnly ? this.#ownOptions : {}) };
  }

  /** Whatever the user's experiment holds there. @param {string} key @returns {any} */
  option(key) {
    return this.options[key];
  }

  /** @param {string} key @param {unknown} value */
  setOption(key, value) {
    if (!this.readOnly) return void this.show({ options: { ...this.experiment.view?.options, [key]: value } });
    this.#ownOptions[key] = value;
    this.changed.notify();
  }

  /** Opens a dialog, which gets `props` and `onClose`. @param {string} name */
  open(name, props = {}) {
    this.update({ dialog: { name, props } });
  }
}
