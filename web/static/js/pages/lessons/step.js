import { html, t, toast, useEffect, useLayoutEffect, useMemo, useRef, useSignal, useState } from "../../kit.js";
import { fragmentOf, substance } from "../../lab/address.js";
import { playsAtOnce } from "../../lab/problem.js";
import { Lab, useNewLab } from "../../layout/lab.js";
import { useFittedText } from "./fit.js";
import { useClicker } from "./keys.js";
import { isTimeless, useLabMarks } from "./lab-marks.js";
import { classVote, currentStep, linkTo, neighbour, place } from "./place.js";
import { isDone, keepWork, markDone, markPlace, progress, workOn } from "./progress.js";
import { Settings } from "./settings.js";
import { prefetchStep } from "./source.js";
import { demonstrate, firstStage, lastStage, panelsAt, StepText, stages } from "./text.js";

/**
 * @typedef {import("./source.js").Page} Page
 * @typedef {import("./source.js").Lesson} Lesson
 * @typedef {import("../../lab/store.js").LabStore} LabStore
 */

/** Puts the lab as the step sets it. @param {Page} page @param {LabStore} lab */
const reset = (page, lab) => lab.load(page.experiment, { epoch: page.epoch, speed: page.speed, playing: false });

/** The way back to the index, and a mark for each step. @param {{lesson: Lesson, index: number}} props */
function Trail({ lesson, index }) {
  useSignal(progress);
  return html`<nav class="lesson-trail" aria-label=${t("lessons.steps")}>
    <a href=${linkTo({})} title=${t("lessons.all")}>
      <span aria-hidden="true">‹ </span>${lesson.number && `${lesson.number} · `}${lesson.title}
    </a>
    <span class="lesson-pips">
      ${lesson.steps.map(
        (
          { id, title },
          i,
        ) => html`<a href=${linkTo({ lesson: lesson.id, step: id })} title=${title} data-done=${isDone(lesson.id, id)}
          aria-label=${t(isDone(lesson.id, id) ? "lessons.step-done" : "lessons.step", { number: i + 1, title })}
          aria-current=${i === index ? "step" : undefined}>${i + 1}</a>`,
      )}
    </span>
  </nav>`;
}

/** @param {{page: Page, lab: LabStore}} props */
function LabLinks({ page, lab }) {
  useSignal(lab.changed);
  function address() {
    const { experiment, epoch, speed, mode } = lab;
    const view = { ...experiment.view, controls: undefined };
    return `./${location.search}#${fragmentOf({ experiment: { ...experiment, view }, epoch, speed, mode, playing: false })}`;
  }
  /** The epoch moves on without a render. @param {any} event */
  const refresh = (event) => event.currentTarget.setAttribute("href", address());
  return html`<div class="lesson-links small">
    <a class="link" data-name="open-in-lab" href=${address()} onClick=${refresh} onPointerDown=${refresh}>${t("lessons.open-in-lab")}</a>
    <button type="button" class="link" name="reset-step" onClick=${() => reset(page, lab)}>${t("lessons.reset")}</button>
    <a class="link" href=${linkTo({ step: "glossary" })}>${t("lessons.glossary")}</a>
  </div>`;
}

/** A step's lab, which a reload finds as it was left. @param {Page} page @param {number} stage */
function useStepLab(page, stage) {
  const { experiment = page.experiment, epoch, speed = page.speed, mode } = useMemo(() => workOn(page), []);
  const playing = page.playing && epoch === undefined && playsAtOnce();
  const lab = useNewLab({
    experiment,
    epoch: epoch ?? page.epoch,
    speed,
    mode,
    playing,
    panels: panelsAt(page, stage),
  });
  useLayoutEffect(() => lab.update({ panels: panelsAt(page, stage) }), [stage]);
  useLayoutEffect(() => {
    const keep = () =>
      lab.accepted && keepWork(page, { experiment: lab.accepted, epoch: lab.epoch, speed: lab.speed, mode: lab.mode });
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("pagehide", keep);
      keep();
    };
  }, []);
  return lab;
}

/** One step: its text beside its lab. @param {{lessons: Lesson[], lesson: Lesson, index: number, page: Page}} props */
export function Step({ lessons, lesson, index, page }) {
  const [{ stage = firstStage(page), choice }, setWork] = useState(() => workOn(page));
  const lab = useStepLab(page, stage);
  const body = useRef(/** @type {HTMLElement | null} */ (null));
  useFittedText(body);
  const [previous, next] = /** @type {const} */ ([-1, 1]).map((by) => neighbour(lessons, lesson, index, by));
  const finished = stage >= lastStage(page);

  const asked = useSignal(classVote);
  const vote = asked?.lesson === page.lesson && asked.step === page.step ? asked.id : 0;
  useLayoutEffect(() => {
    if (!vote) return;
    // The step may have been rehearsed, and would show its answer.
    lab.load(page.experiment, { epoch: page.epoch, speed: page.speed, playing: page.playing && playsAtOnce() });
    work({ stage: stages.predict, choice: undefined });
  }, [vote]);

  /** @param {import("./progress.js").Work} change */
  function work(change) {
    if (vote && change.stage !== stages.predict) return toast(t("class.still-voting"));
    keepWork(page, change);
    setWork({ stage, choice, ...change });
  }
  /** @param {import("./place.js").Place} [to] */
  const go = (to = {}) => location.assign(linkTo(to));
  const unplayed = () => !page.still && !lab.playing && lab.epoch === 0 && lab.frame.last > 0;
  function advance() {
    if (finished) return go(next);
    work({ stage: stage + 1 });
    // The picture must show what the explanation says, also to someone who tried nothing.
    const untouched = substance(lab.experiment) === substance(page.experiment);
    if (stage === stages.try && untouched && (page.shown || unplayed())) demonstrate(page, lab);
  }

  useClicker({
    // Someone with only a clicker needs one press to start the run.
    forward() {
      if (stage === stages.try && !page.exercise && unplayed()) lab.play();
      else advance();
    },
    back() {
      if (stage === firstStage(page)) return previous && go(previous);
      // A finished run would answer the question.
      if (stage - 1 === stages.predict) reset(page, lab);
      work({ stage: stage - 1 });
    },
  });

  const { path } = useSignal(place);
  useLayoutEffect(() => markPlace({ lesson: page.lesson, step: page.step, path }), [path]);
  useLayoutEffect(() => {
    if (next) prefetchStep(next.lesson, next.step);
    body.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
    return () => currentStep.set(null);
  }, []);
  const arrived = useRef(false);
  useEffect(() => {
    currentStep.set({ lesson: page.lesson, step: page.step, stage });
    if (finished && !page.exercise) markDone(page);
    const latest = [...(body.current?.querySelectorAll(".lesson-part") ?? [])].at(-1);
    if (arrived.current) latest?.scrollIntoView({ block: "nearest", behavior: playsAtOnce() ? "smooth" : "auto" });
    arrived.current = true;
  }, [stage]);

  const marks = useLabMarks(page, lab, stage);
  const onward = next?.lesson === lesson.id ? "next" : next ? "next-lesson" : "finish";
  const label = finished ? onward : stage === stages.predict ? "skip" : page.exercise ? "show-answer" : "explain";
  const primary = finished || label === "explain";
  return html`<div class="lesson" data-lesson=${page.lesson} data-step=${page.step} data-stage=${stage}>
    <article class="lesson-text">
      <${Trail} lesson=${lesson} index=${index} />
      <div class="lesson-body" ref=${body}>
        <${StepText} page=${page} lab=${lab} stage=${stage} choice=${choice} onPassed=${() => markDone(page)}
          onChoose=${(/** @type {number} */ chosen) => work({ choice: chosen, stage: stages.try })}
          onStage=${(/** @type {number} */ to) => work({ stage: to })} />
      </div>
      <footer class="lesson-foot">
        <${LabLinks} page=${page} lab=${lab} />
        <div class="lesson-moves">
          <button type="button" class="button" name="previous" disabled=${!previous} onClick=${() => go(previous)}>${t("lessons.back")}</button>
          <button type="button" class="button ${primary ? "primary" : ""}" name="next" onClick=${advance}>${t(`lessons.${label}`)}</button>
        </div>
      </footer>
    </article>
    <div class="lesson-lab" ...${marks}>
      <${Lab} lab=${lab} keys=${!isTimeless(page)}><${Settings} page=${page} /><//>
    </div>
  </div>`;
}
