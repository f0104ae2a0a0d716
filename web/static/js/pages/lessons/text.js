import { html, t } from "../../kit.js";
import { Check } from "./exercise.js";
import { Prose } from "./prose.js";
import { Question } from "./question.js";

/** @typedef {import("./source.js").Page} Page */

/** How much of a step is shown. */
export const stages = { predict: 0, try: 1, explain: 2 };

/** @param {Page} page */
export const firstStage = (page) => (page.question ? stages.predict : stages.try);

/** @param {Page} page */
export const lastStage = (page) => (page.explain || page.question ? stages.explain : stages.try);

/** The panels to show: those that give the answer away wait for the prediction. @param {Page} page @param {number} stage */
export const panelsAt = (page, stage) =>
  stage === stages.predict && page.later
    ? page.experiment.view?.panels?.filter((name) => !page.later?.includes(name))
    : undefined;

/** Plays the experiment that the explanation is about. @param {Page} page @param {import("../../lab/store.js").LabStore} lab */
export function demonstrate(page, lab) {
  const playhead = { epoch: page.epoch, playing: page.epoch === 0 && !page.still };
  const shown = page.shown ?? page.experiment;
  // The tabs that the reader chose stay, unless the explanation is about others.
  const ownView = JSON.stringify(shown.view) !== JSON.stringify(page.experiment.view);
  lab.load(ownView ? shown : { ...shown, view: lab.experiment.view }, playhead);
}

/** @param {{kind: string, children: import("../../base/preact.js").Children}} props */
const Part = ({ kind, children }) =>
  html`<section class="lesson-part" data-part=${kind}><h3>${t(`lesson.part.${kind}`)}</h3>${children}</section>`;

/**
 * A step's text, as far as `stage`, in two halves: on a phone the lab stands between them.
 * An exercise can be checked where there is a `lab` to take the experiment from.
 * @param {{page: Page, stage: number, lab?: import("../../lab/store.js").LabStore, choice?: number, counts?: number[],
 *   onChoose?: (choice: number) => void, onStage?: (stage: number) => void, onPassed?: () => void}} props
 */
export function StepText({ page, stage, lab, choice, counts, onChoose, onStage, onPassed }) {
  const { question, exercise } = page;
  const explained = stage >= stages.explain;
  function pass() {
    onPassed?.();
    onStage?.(lastStage(page));
  }
  return html`<div class="lesson-before" data-stage=${stage} data-asks=${Boolean(question)} data-counted=${Boolean(counts)}>
      <h2 tabindex="-1">${page.title}</h2>
      <div data-part="opening"><${Prose} html=${page.opening} /></div>
      ${
        question &&
        html`<${Part} kind="predict">
          <${Question} question=${question} chosen=${choice} counts=${counts} revealed=${explained} onChoose=${onChoose} />
        <//>`
      }
      ${stage >= stages.try && page.try && html`<${Part} kind="try"><${Prose} html=${page.try} /><//>`}
      ${stage >= stages.try && exercise && html`<${Part} kind="exercise"><${Prose} html=${exercise.prompt} /><//>`}
    </div>
    <div class="lesson-after">
      ${stage >= stages.try && exercise && lab && html`<${Check} page=${page} lab=${lab} onPassed=${pass} />`}
      <div aria-live="polite">
        ${
          explained &&
          page.explain &&
          html`<${Part} kind="explain">
          <${Prose} html=${page.explain} />
          ${
            page.shown &&
            lab &&
            !lab.readOnly &&
            html`<button type="button" class="button small" name="show-me" onClick=${() => demonstrate(page, lab)}>${t("lessons.show-me")}</button>`
          }
        <//>`
        }
      </div>
    </div>`;
}
