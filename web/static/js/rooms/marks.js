// How a student shows on the wall: a mark whose shape and colour say how their run stands.
import { drawLabel, drawMarker, font, formatCount, formatNumber, t, textSize } from "../kit.js";
import { nameOf } from "./news.js";

/**
 * @typedef {{algorithm: string, params: Record<string, any>, epoch: number, stop?: string, error: number | null,
 *   path?: number[], shadow?: boolean}} Trace
 * @typedef {import("./news.js").Student & Trace} Traced
 * @typedef {{student: Traced, x: number, y: number, faint?: boolean}} Mark in pixels; `faint` if it is really further out
 */

/** Each standing borrows the look of one run. */
export const standings = { goal: 2, short: 1, diverged: 3, training: 0 };

/** Beyond this many, only the student who is pointed at is labelled. */
const mostLabels = 30;

/** @param {Trace} trace @returns {keyof typeof standings} */
export const standingOf = ({ stop }) => (!stop ? "training" : stop === "goal" || stop === "diverged" ? stop : "short");

/** @param {Traced} student @param {string[]} params those worth naming */
export function describe(student, params) {
  const settings = params.filter((name) => name in student.params);
  return [
    nameOf(student),
    [
      t(`algorithm.${student.algorithm}`),
      ...settings.map((name) => `${t(`param.${name}`)} ${student.params[name]}`),
    ].join(", "),
    t("class.trace", {
      stop: t(student.stop ? `stop.${student.stop}` : "page.training"),
      epoch: formatCount(student.epoch),
      error: formatNumber(student.error ?? Number.NaN),
    }),
  ];
}

/**
 * Draws the marks, and each label for which there is room.
 * @param {CanvasRenderingContext2D} g
 * @param {import("../chart/axes.js").Plot} plot
 * @param {Mark[]} marks
 * @param {number} pointed the number of the student to bring out
 */
export function drawMarks(g, plot, marks, pointed, labelled = marks.length <= mostLabels) {
  const em = textSize();
  const ordered = marks.toSorted((a, b) => Number(a.student.number === pointed) - Number(b.student.number === pointed));
  for (const { student, x, y, faint } of ordered) {
    g.globalAlpha = faint ? 0.5 : 1;
    const size = student.number === pointed ? 0.7 : marks.length > 100 ? 0.33 : 0.45;
    drawMarker(g, standings[standingOf(student)], x, y, em * size);
  }
  Object.assign(g, { globalAlpha: 1, font: font(1, 600), textBaseline: "middle", textAlign: "left" });
  /** @type {{left: number, right: number, y: number}[]} */
  const taken = [];
  for (const { student, x, y: at } of ordered.reverse()) {
    if (!labelled && student.number !== pointed) continue;
    const text = nameOf(student);
    const { width } = g.measureText(text);
    const left = x + em * 0.8 + width > plot.right ? x - em * 0.8 - width : x + em * 0.8;
    const y = Math.min(plot.bottom - em * 0.6, Math.max(plot.top + em * 0.6, at));
    if (taken.some((box) => left < box.right && left + width > box.left && Math.abs(y - box.y) < em)) continue;
    taken.push({ left, right: left + width, y });
    drawLabel(g, text, left, y);
  }
}

/** The student whose mark is under a pointer. @param {Mark[]} marks @param {number} x @param {number} y */
export function studentAt(marks, x, y) {
  /** @param {Mark} mark */
  const distance = (mark) => Math.hypot(mark.x - x, mark.y - y);
  return marks.filter((mark) => distance(mark) < textSize() * 1.2).sort((a, b) => distance(a) - distance(b))[0]
    ?.student;
}
