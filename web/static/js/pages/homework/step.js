// One step of a homework: its text beside its lab.
import { Fold, hasWords, html, language, t, useLayoutEffect, useMemo, useRef, useSignal } from "../../kit.js";
import { substance } from "../../lab/address.js";
import { stored } from "../../lab/kept-homework.js";
import { playsAtOnce } from "../../lab/problem.js";
import { Lab, useArrived, useNewLab } from "../../layout/lab.js";
import { readNumber } from "../../ui/read-number.js";
import { postJSON } from "../../ui/requests.js";
import { Check } from "../lessons/exercise.js";
import { isTimeless, useLabMarks } from "../lessons/lab-marks.js";
import { linkTo } from "../lessons/place.js";
import { Prose } from "../lessons/prose.js";
import { Settings } from "../lessons/settings.js";
import { panelsAt, phases, StepText } from "../lessons/text.js";
import { keepWork, stateOf, withoutTable, withTable, workOn } from "./work.js";

/** @typedef {import("./work.js").Student} Student */

/** @param {Go.homework.ContentsStep} step @param {Student} student */
export const stepPath = (step, student, ending = "") =>
  `api/homework/steps/${encodeURIComponent(step.id)}${ending}?${new URLSearchParams({ student: student.number, lang: language })}`;

/** @param {{entry?: string, onEntry: (entry: string) => void}} props */
function Entry({ entry = "", onEntry }) {
  const label = t("lessons.your-answer");
  const { value, readings } = readNumber(entry);
  const fault = readings ? t("controls.ambiguous", { label, text: entry, ...readings }) : t("lessons.not-a-number");
  return html`<input type="text" name="entry" autocomplete="off" aria-label=${label} placeholder=${label} value=${entry}
      onInput=${(/** @type {any} */ event) => onEntry(event.target.value)} />
    <div role="status">${entry.trim() && !Number.isFinite(value) && html`<p class="lesson-mark warn">${fault}</p>`}</div>`;
}

/** A longer start is for the network panel to show. */
const mostWeights = 12;

/** What is the student's own in a step, which the lab shows only where a control is open. @param {Go.lesson.Variation} variation @param {Go.experiment.Document} experiment */
function ownValues({ start, ranges = [] }, experiment) {
  const values = ranges.map(({ keys }) => {
    const value = keys.reduce((/** @type {any} */ node, key) => node?.[key], experiment) ?? 0;
    const param = `param.${keys[3]}`;
    if (keys[2] !== "params" || !hasWords(param)) return `${keys.join(".")} = ${value}`;
    return `${t(param)}${experiment.runs.length > 1 ? ` (${Number(keys[1]) + 1})` : ""} = ${value}`;
  });
  const weights = experiment.network?.weights ?? experiment.function?.start;
  if (start && !weights) values.push(t("homework.ownSeed", { seed: experiment.seed }));
  if (start && weights && weights.length <= mostWeights)
    values.push(t("homework.ownStart", { start: weights.join(", ") }));
  return values.join("; ");
}

/** @param {{contents: Go.homework.Contents, index: number, student: Student}} props */
function Trail({ contents: { lesson, title, steps }, index, student }) {
  /** @param {Go.homework.ContentsStep} step @param {number} i */
  function pip(step, i) {
    const done = ["answered", "passed"].includes(stateOf(step, workOn(student, step)) ?? "");
    return html`<a href=${linkTo({ lesson, step: step.id })} title=${step.title} data-done=${done} aria-current=${i === index ? "step" : undefined}
      aria-label=${t(done ? "lessons.step-done" : "lessons.step", { number: i + 1, title: step.title })}>${i + 1}</a>`;
  }
  return html`<nav class="lesson-trail" aria-label=${t("lessons.steps")}>
    <a href=${linkTo({ lesson })}><span aria-hidden="true">‹ </span>${title}</a>
    <span class="lesson-pips">${steps.map(pip)}</span>
  </nav>`;
}

/** @param {{contents: Go.homework.Contents, index: number, student: Student, page: Go.lesson.Page, onHandIn: () => void}} props */
export function Step({ contents, index, student, page, onHandIn }) {
  useSignal(stored);
  const step = contents.steps[index];
  const work = workOn(student, step);
  /** @param {import("./work.js").Work} change */
  const change = (change) => keepWork(student, step, change);
  const phase = step.question && work.choice === undefined ? phases.predict : phases.try;
  const playhead = { epoch: page.epoch, speed: page.speed, playing: false };
  const lab = useNewLab({
    ...playhead,
    experiment: useMemo(() => withTable(work.experiment ?? page.experiment, page.experiment), []),
    playing: page.playing && playsAtOnce(),
    panels: panelsAt(page, phase),
  });
  useLayoutEffect(() => lab.update({ panels: panelsAt(page, phase) }), [phase]);
  const last = useRef(lab.toKeep);
  /** Also called on leaving, since a value typed beside a slider is set by the very press that leaves. */
  function keepLab() {
    const experiment = lab.toKeep;
    if (!experiment || experiment === last.current) return;
    last.current = experiment;
    change({
      experiment: withoutTable(experiment, page.experiment),
      edited: substance(experiment) !== substance(page.experiment),
    });
  }
  function handIn() {
    keepLab();
    onHandIn();
  }
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const stop = lab.changed.listen(keepLab);
    addEventListener("pagehide", keepLab);
    return () => {
      stop();
      removeEventListener("pagehide", keepLab);
      keepLab();
    };
  }, []);

  /** @param {unknown} _ @param {Go.lesson.CheckRequest} attempt */
  async function send(_, attempt) {
    /** @type {Go.lesson.Mark} */
    const mark = await postJSON(stepPath(step, student, "/check"), attempt);
    if (mark.passed) change({ passed: withoutTable(attempt.experiment, page.experiment) });
    return mark;
  }
  const hint = page.exercise?.hint;
  const answer = step.checks
    ? html`<${Check} page=${page} lab=${lab} send=${send} />${work.passed && html`<p class="muted small">${t("homework.passedKept")}</p>`}`
    : html`<div class="lesson-check">
        ${step.asksNumber && html`<${Entry} entry=${work.entry} onEntry=${(/** @type {string} */ entry) => change({ entry })} />`}
        <p class="muted small">${t(step.asksNumber ? "homework.numberKept" : "homework.labKept")}</p>
        ${hint && html`<${Fold} name="hint" title=${t("lesson.part.hint")}><${Prose} html=${hint} /><//>`}
      </div>`;
  const values = step.variation && ownValues(step.variation, page.experiment);
  const own = values && html`<p data-name="own-values">${t("homework.ownValues", { values })}</p>`;
  const [previous, next] = [contents.steps[index - 1], contents.steps[index + 1]];
  /** @param {Go.homework.ContentsStep} to */
  const go = (to) => location.assign(linkTo({ lesson: contents.lesson, step: to.id }));
  const marks = useLabMarks(page, lab, phase);
  return html`<div class="lesson" data-waiting=${!useArrived(lab) && !lab.trouble} data-lesson=${page.lesson} data-step=${page.step} data-phase=${phase}>
    <article class="lesson-text">
      <${Trail} contents=${contents} index=${index} student=${student} />
      <div class="lesson-body">
        <${StepText} page=${page} phase=${phase} choice=${work.choice} check=${html`${own}${answer}`} onChoose=${(/** @type {number} */ choice) => change({ choice })} />
      </div>
      <footer class="lesson-foot">
        <div class="lesson-links small">
          <button type="button" class="link" name="reset-step" onClick=${() => lab.load(page.experiment, playhead)}>${t("lessons.reset")}</button>
          <a class="link" href=${linkTo({ step: "glossary" })}>${t("lessons.glossary")}</a>
          <span class="muted homework-who">${student.number} ${student.name}</span>
        </div>
        <div class="lesson-moves">
          <button type="button" class="button" name="previous" disabled=${!previous} onClick=${() => go(previous)}>${t("lessons.back")}</button>
          <button type="button" class="button ${next ? "primary" : ""}" name="next" disabled=${!next} onClick=${() => go(next)}>${t("lessons.next")}</button>
          <button type="button" class="button ${next ? "" : "primary"}" name="hand-in" onClick=${handIn}>${t("homework.handIn")}</button>
        </div>
      </footer>
    </article>
    <div class="lesson-lab" ...${marks}>
      <${Lab} lab=${lab} keys=${!isTimeless(page)}><${Settings} settings=${page.settings} /><//>
    </div>
  </div>`;
}
