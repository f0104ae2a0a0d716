// Edits to a lecture show at once, and wait in the browser until they are saved, through reloads and lost connections.
import { Signal } from "../base/signal.js";
import { t } from "../base/words.js";
import { explain } from "../ui/requests.js";
import { toast } from "../ui/toast.js";
import { changeLecture, readLecture } from "./lectures.js";

/** @typedef {Go.lecture.Change} Change */

/** A name that no other tab, step or picture has. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

const tab = newKey();
let number = 0;

/** Milliseconds from a change to its sending, and from a failure to the next try. */
const pause = 400;
const retry = 2000;

/** @param {string} id */
const storageKey = (id) => `lecture.changes.${id}`;

/** The changes of every tab that may not be saved yet. @param {string} id @returns {Change[]} */
export function unsent(id) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(id)) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * A lecture as it will be after a change, but for what only the server can work out.
 * @param {Go.lecture.Lecture} lecture
 * @param {Change} change
 * @returns {Go.lecture.Lecture}
 */
export function applied(lecture, { kind, step: key = "", fields, before }) {
  const { steps, removed = [] } = lecture;
  const index = steps.findIndex((step) => step.key === key);
  const others = steps.filter((step) => step.key !== key);
  const set = Object.fromEntries(Object.entries(fields ?? {}).map(([name, value]) => [name, value ?? undefined]));
  /** @param {Go.lesson.DraftStep} step @param {string} [next] */
  function inserted(step, next) {
    const at = others.findIndex((other) => other.key === next);
    others.splice(at < 0 ? others.length : at, 0, step);
    return { ...lecture, steps: others, removed: removed.filter((gone) => gone.step.key !== key) };
  }
  const gone = removed.find(({ step }) => step.key === key);
  if (kind === "set" && !key) return { ...lecture, ...set };
  if (kind === "add") return inserted({ key, ...set }, before);
  if (gone && (kind === "restore" || kind === "set")) return inserted({ ...gone.step, ...set }, gone.before);
  if (index < 0) return lecture;
  if (kind === "move" && before !== key) return inserted(steps[index], before);
  if (kind === "remove")
    return { ...lecture, steps: others, removed: [...removed, { step: steps[index], before: others[index]?.key }] };
  return { ...lecture, steps: steps.map((step, i) => (i === index ? { ...step, ...set } : step)) };
}

/** One lecture that is being edited. */
export class Edits {
  changed = new Signal(null);
  /** Why the last save failed, until one succeeds. */
  trouble = "";
  /** False while the browser has no room for the changes that wait. */
  safe = true;

  /** @type {Change[]} */
  #waiting;
  /** @type {Promise<void> | null} */
  #sending = null;
  #timer = 0;
  #send;

  /** @param {Go.api.Editing} saved @param {typeof changeLecture} [send] */
  constructor(saved, send = changeLecture) {
    this.saved = saved;
    this.id = saved.lecture.id;
    this.#send = send;
    this.#waiting = unsent(this.id);
  }

  /** Also sends what an earlier visit left unsaved. @param {string} id */
  static async open(id) {
    const edits = new Edits(await readLecture(id));
    await edits.save().catch(() => {}); // it is tried again, and `trouble` says so
    return edits;
  }

  get lecture() {
    return this.#waiting.reduce(applied, this.saved.lecture);
  }

  get pending() {
    return this.#waiting.length > 0;
  }

  /** A field that is undefined is removed. @param {Omit<Change, "tab" | "number" | "seen">} change */
  make(change) {
    const entries = Object.entries(change.fields ?? {}).map(([name, value]) => [name, value ?? null]);
    let [fields, seen] = [Object.fromEntries(entries), this.saved.lecture.revision];
    const last = this.#waiting.at(-1);
    // Typing makes one change, which under its new number also replaces a copy that is on its way.
    if (last?.tab === tab && last.kind === "set" && change.kind === "set" && last.step === change.step) {
      [fields, seen] = [{ ...last.fields, ...fields }, last.seen];
      this.#waiting.pop();
    }
    this.#waiting.push({ ...change, fields, tab, number: ++number, seen });
    this.#keep();
    this.#saveIn(this.trouble ? retry : pause);
  }

  /** Resolves once every change so far is saved. */
  async save() {
    while (this.pending) {
      this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
      await this.#sending;
    }
  }

  /** Brings in what other tabs have saved. */
  async refresh() {
    this.#receive(await readLecture(this.id));
  }

  /** Gives up the changes that wait, once the lecture is deleted. */
  discard() {
    this.#waiting = [];
    this.#keep([]);
  }

  /** @param {number} milliseconds */
  #saveIn(milliseconds) {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.save().catch(() => {}); // `trouble` says so
    }, milliseconds);
  }

  async #sendAll() {
    try {
      const answer = await this.#send(this.id, [...this.#waiting]);
      this.trouble = "";
      if (answer.notices) toast(answer.notices.map((notice) => t(notice)).join(" "), "error");
      this.#receive(answer);
    } catch (error) {
      this.trouble = explain(error);
      this.changed.notify();
      this.#saveIn(retry);
      throw error;
    }
  }

  /** @param {Go.api.Editing} answer */
  #receive(answer) {
    if (answer.lecture.revision >= this.saved.lecture.revision) this.saved = answer;
    this.#waiting = this.#waiting.filter(this.#isUnsaved);
    this.#keep();
  }

  /** @param {Change} change */
  #isUnsaved = (change) => change.number > (this.saved.lecture.applied?.[change.tab] ?? 0);

  #keep(others = unsent(this.id).filter((change) => change.tab !== tab)) {
    const all = [...others, ...this.#waiting.filter((change) => change.tab === tab)].filter(this.#isUnsaved);
    try {
      if (all.length > 0) localStorage.setItem(storageKey(this.id), JSON.stringify(all));
      else localStorage.removeItem(storageKey(this.id));
      this.safe = true;
    } catch {
      this.safe = !this.pending;
    }
    this.changed.notify();
  }
}

/** The fields of a step that opens on what a lab shows. @param {import("./store.js").LabStore} lab */
export function sceneOf(lab) {
  const { experiment } = lab;
  const alone = lab.enlarged && { panels: [lab.enlarged], lead: undefined };
  const folds = !(lab.controls ?? experiment.view?.controls) && {
    options: { ...experiment.view?.options, folds: true },
  };
  const view = { ...experiment.view, ...alone, ...folds, controls: undefined };
  return { experiment: { ...experiment, view }, epoch: lab.epoch, speed: lab.speed };
}
