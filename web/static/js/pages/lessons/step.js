import { html, Select, t, toast, useEffect, useLayoutEffect, useMemo, useRef, useSignal, useState } from "../../kit.js";
import { fragmentOf, substance } from "../../lab/address.js";
import { playsAtOnce } from "../../lab/problem.js";
import { Lab, useArrived, useNewLab } from "../../layout/lab.js";
import { Check } from "./exercise.js";
import { useFittedText } from "./fit.js";
import { useClicker } from "./keys.js";
import { isTimeless, useLabMarks } from "./lab-marks.js";
import { classWork, currentStep, linkTo, neighbour, place } from "./place.js";
import { isDone, keepWork, markDone, markPlace, progress, workOn } from "./progress.js";
import { Settings } from "./settings.js";
import { prefetchStep } from "./source.js";
import { demonstrate, firstPhase, hasSlide, lastPhase, panelsAt, phases, StepText } from "./text.js";

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** Puts the lab as the step sets it. @param {Go.lesson.Page} page @param {LabStore} lab */
const reset = (page, lab) => lab.load(page.experiment, { epoch: page.epoch, speed: page.speed, playing: false });

const mostPips = 8;

/** In place of more marks than a line holds. @param {{lesson: Go.lesson.Entry, index: number}} props */
const StepList = ({ lesson: { id: lesson, steps }, index }) =>
  html`<${Select} name="step" label=${t("lessons.steps")} value=${steps[index].id}
    options=${steps.map(({ id, title }, i) => ({ value: id, label: `${i + 1} / ${steps.length} · ${title}` }))}
    onChange=${(/** @type {string} */ step) => location.assign(linkTo({ lesson, step }))} />`;

/** The way back to the index, and a mark for each step. @param {{lesson: Go.lesson.Entry, index: number}} props */
function Trail({ lesson, index }) {
  useSignal(progress);
  const listed = lesson.steps.length > mostPips;
  return html`<nav class="lesson-trail" aria-label=${t("lessons.steps")}>
    <a href=${linkTo({})} title=${t("lessons.all")}>
      <span aria-hidden="true">‹ </span>${lesson.number && `${lesson.number} · `}${lesson.title}
    </a>
    ${listed && html`<${StepList} lesson=${lesson} index=${index} />`}
    <span class="lesson-pips">
      ${(listed ? [] : lesson.steps).map(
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

/** @param {{page: Go.lesson.Page, lab: LabStore, use?: string, mayEdit?: boolean}} props */
function LabLinks({ page, lab, use, mayEdit }) {
  useSignal(lab.changed);
  const untouched = substance(lab.experiment) === substance(page.experiment);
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
    ${
      mayEdit &&
      html`<button type="button" class="link" name="add-to-lecture" onClick=${() => lab.open("lecture", { use, untouched, title: page.title })}>
        ${t("editor.add-to-lecture")}
      </button>`
    }
  </div>`;
}

/** A step's lab, which a reload finds as it was left. @param {Go.lesson.Page} page @param {number} phase */
function useStepLab(page, phase) {
  const { experiment = page.experiment, epoch, speed = page.speed, mode } = useMemo(() => workOn(page), []);
  const playing = page.playing && epoch === undefined && playsAtOnce();
  const lab = useNewLab({
    experiment,
    epoch: epoch ?? page.epoch,
    speed,
    mode,
    playing,
    panels: panelsAt(page, phase),
  });
  useLayoutEffect(() => lab.update({ panels: panelsAt(page, phase) }), [phase]);
  useLayoutEffect(() => {
    const keep = () =>
      lab.toKeep && keepWork(page, { experiment: lab.toKeep, epoch: lab.epoch, speed: lab.speed, mode: lab.mode });
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("pagehide", keep);
      keep();
    };
  }, []);
  return lab;
}

/**
 * The step's frame. On a phone, what follows the lab waits for it, since its height is known only then.
 * @param {{lab: LabStore} & Record<string, unknown>} props
 */
function Frame({ lab, ...props }) {
  const waiting = !useArrived(lab) && !lab.trouble;
  return html`<div class="lesson" data-waiting=${waiting} ...${props} />`;
}

/**
 * One step: its text beside its lab.
 * @param {{lessons: Go.lesson.Entry[], lesson: Go.lesson.Entry, index: number, page: Go.lesson.Page, mayEdit?: boolean}} props
 */
export function Step({ lessons, lesson, index, page, mayEdit }) {
  const [{ phase = firstPhase(page), choice }, setWork] = useState(() => workOn(page));
  const lab = useStepLab(page, phase);
  const body = useRef(/** @type {HTMLElement | null} */ (null));
  useFittedText(body);
  const [previous, next] = /** @type {const} */ ([-1, 1]).map((by) => neighbour(lessons, lesson, index, by));
  const finished = phase >= lastPhase(page);

  const asked = useSignal(classWork);
  const held = asked?.lesson === page.lesson && asked.step === page.step ? asked : null;
  useLayoutEffect(() => {
    if (!held) return;
    // The step may have been rehearsed, and would show its answer.
    lab.load(page.experiment, { epoch: page.epoch, speed: page.speed, playing: page.playing && playsAtOnce() });
    work({ phase: held.phase, choice: undefined, entry: undefined });
  }, [held?.id]);

  /** @param {import("./progress.js").Work} change */
  function work(change) {
    if (held && change.phase !== held.phase) return toast(t(held.notice));
    keepWork(page, change);
    setWork({ phase, choice, ...change });
  }
  /** @param {import("./place.js").Place} [to] */
  const go = (to = {}) => location.assign(linkTo(to));
  const unplayed = () => !page.still && !lab.playing && lab.epoch === 0 && lab.frame.last > 0;
  function advance() {
    if (finished) return go(next);
    work({ phase: phase + 1 });
    // The picture must show what the explanation says, also to someone who tried nothing.
    const untouched = substance(lab.experiment) === substance(page.experiment);
    if (phase === phases.try && untouched && (page.shown || unplayed())) demonstrate(page, lab);
  }
  function pass() {
    markDone(page);
    work({ phase: lastPhase(page) });
  }

  useClicker({
    // Someone with only a clicker needs one press to start the run.
    forward() {
      if (phase === phases.try && !page.exercise && unplayed()) lab.play();
      else advance();
    },
    back() {
      if (phase === firstPhase(page)) return previous && go(previous);
      // A finished run would answer the question.
      if (phase - 1 === phases.predict) reset(page, lab);
      work({ phase: phase - 1 });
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
    currentStep.set({ lesson: page.lesson, step: page.step, phase });
    if (finished && !page.exercise) markDone(page);
    const latest = [...(body.current?.querySelectorAll(".lesson-part") ?? [])].at(-1);
    if (arrived.current) latest?.scrollIntoView({ block: "nearest", behavior: playsAtOnce() ? "smooth" : "auto" });
    arrived.current = true;
  }, [phase]);

  const marks = useLabMarks(page, lab, phase);
  const onward = next?.lesson === lesson.id ? "next" : next ? "next-lesson" : "finish";
  const label = finished ? onward : phase === phases.predict ? "skip" : page.exercise ? "show-answer" : "explain";
  const primary = finished || label === "explain";
  return html`<${Frame} lab=${lab} data-lesson=${page.lesson} data-step=${page.step} data-phase=${phase}
    data-slide=${hasSlide(page)}>
    <article class="lesson-text">
      <${Trail} lesson=${lesson} index=${index} />
      <div class="lesson-body" ref=${body}>
        <${StepText} page=${page} phase=${phase} choice=${choice} check=${!held && html`<${Check} page=${page} lab=${lab} onPassed=${pass} />`}
          onChoose=${(/** @type {number} */ chosen) => work({ choice: chosen, phase: phases.try })}
          onShow=${page.shown && (() => demonstrate(page, lab))} />
      </div>
      <footer class="lesson-foot">
        <${LabLinks} page=${page} lab=${lab} use=${lesson.steps[index].use} mayEdit=${mayEdit} />
        <div class="lesson-moves">
          <button type="button" class="button" name="previous" disabled=${!previous} onClick=${() => go(previous)}>${t("lessons.back")}</button>
          <button type="button" class="button ${primary ? "primary" : ""}" name="next" onClick=${advance}>${t(`lessons.${label}`)}</button>
        </div>
      </footer>
    </article>
    <div class="lesson-lab" ...${marks}>
      <${Lab} lab=${lab} keys=${!isTimeless(page)}><${Settings} settings=${page.settings} /><//>
    </div>
  <//>`;
}
