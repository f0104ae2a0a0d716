// A student's work on a homework, and the hand-in made of it.

import { keep, kept } from "../../lab/kept-homework.js";
import { readNumber } from "../../ui/read-number.js";

/**
 * @typedef {Go.experiment.Document} Experiment
 * @typedef {{lesson: string, number: string, name: string}} Student
 * @typedef {{choice?: number, entry?: string, experiment?: Experiment, edited?: boolean, passed?: Experiment}} Work
 *   `passed` is the last attempt that passed its check
 */

/** The same however a number is typed, as for the marker. @param {string} number */
const numberKey = (number) => number.normalize("NFKC").replace(/\s/g, "").toUpperCase().replace(/^0+/, "");

/** @param {Student} student @param {Go.homework.ContentsStep} step @returns {Work} */
export const workOn = (student, step) => kept(student.lesson, numberKey(student.number), step.key);

/** @param {Student} student @param {Go.homework.ContentsStep} step @param {Work} change */
export const keepWork = (student, step, change) =>
  keep({ ...workOn(student, step), ...change }, student.lesson, numberKey(student.number), step.key);

/** @param {Experiment} experiment */
const tableOf = ({ data }) => ({ inputs: data?.inputs, targets: data?.targets });

/** An experiment without the step's own table, which the marker has. @param {Experiment} experiment @param {Experiment} given */
export function withoutTable(experiment, given) {
  if (!given.data?.targets || JSON.stringify(tableOf(experiment)) !== JSON.stringify(tableOf(given))) return experiment;
  return { ...experiment, data: { ...experiment.data, inputs: undefined, targets: undefined } };
}

/** @param {Experiment} experiment @param {Experiment} given @returns {Experiment} */
export function withTable(experiment, given) {
  const { data } = experiment;
  if (!data || data.targets || data.name || data.formula) return experiment;
  return { ...experiment, data: { ...data, ...tableOf(given) } };
}

/**
 * Where each thing that a step asks stands.
 * @param {Go.homework.ContentsStep} step
 * @param {Work} work
 * @returns {"open" | "unpassed" | "answered" | "passed" | undefined} nothing for a step that is only read
 */
export function stateOf(step, work) {
  if (step.question && work.choice === undefined) return "open";
  if (!step.exercise) return step.question ? "answered" : undefined;
  if (step.asksNumber) return Number.isFinite(readNumber(work.entry ?? "").value) ? "answered" : "open";
  if (work.passed) return "passed";
  return !work.edited ? "open" : step.checks ? "unpassed" : "answered";
}

/** @param {Student} student @param {Go.homework.ContentsStep[]} steps @returns {Go.homework.HandIn} */
export function handInOf(student, steps) {
  /** @type {[string, Go.homework.Answer][]} */
  const answers = [];
  for (const step of steps) {
    const work = workOn(student, step);
    const { value } = readNumber(work.entry ?? "");
    const entry = step.asksNumber && Number.isFinite(value) ? value : undefined;
    const attempt = work.passed ?? work.experiment;
    const worked = step.exercise && (step.asksNumber ? entry !== undefined : work.passed || work.edited);
    const experiment = worked && attempt ? { ...attempt, view: undefined } : undefined;
    if (worked || work.choice !== undefined) answers.push([step.id, { experiment, entry, choice: work.choice }]);
  }
  const { lesson, number, name } = student;
  const time = new Date().toISOString();
  return { version: 1, lesson, student: number, name, time, answers: Object.fromEntries(answers) };
}
