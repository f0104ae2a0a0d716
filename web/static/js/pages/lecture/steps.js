// The list of steps, of which one is open.
import { html, IconButton, Select, t, useEffect, useRef, useState } from "../../kit.js";
import { opening } from "../../lab/address.js";
import { newKey } from "../../lab/lecture-edits.js";
import { useNewLab } from "../../layout/lab.js";
import { linkTo } from "../lessons/place.js";
import { StepForm } from "./step-form.js";
import { StepView } from "./step-view.js";

/**
 * @typedef {import("./types.js").Edits} Edits
 * @typedef {import("./types.js").OpenStep} OpenStep
 */

/**
 * `lessons` are the built-in ones, and children stand above the list.
 * @param {{edits: Edits, chosen?: string, lessons: Go.lesson.Entry[], children: import("../../base/preact.js").Children}} props
 */
export function Steps({ edits, chosen, lessons, children }) {
  const { steps, removed = [] } = edits.lecture;
  const index = steps.findIndex(({ key }) => key === chosen);
  const step = steps[index];
  const { experiment = opening().experiment, epoch, speed = 30 } = step ?? {};
  const lab = useNewLab({ experiment, epoch, speed }, [step?.key, step?.use]);
  const [tab, show] = useState("lab");
  /** @type {OpenStep} */
  const open = { edits, step, lab, show, change: (fields) => edits.make({ kind: "set", step: step.key, fields }) };
  /** @param {string} [key] */
  const choose = (key) => location.replace(linkTo({ lesson: edits.id, step: key }));

  const builtin = lessons.flatMap(({ title: group, steps }) =>
    steps.map(({ use = "", title }) => ({ value: use, label: title, group })),
  );
  /** @param {Go.lesson.DraftStep} step */
  const reusedBy = ({ use }) => lessons.flatMap(({ steps }) => steps).find((other) => use && other.use === use);
  /** @param {Go.lesson.DraftStep} step */
  const titleOf = (step) => step.title || reusedBy(step)?.title || t("editor.no-title");

  /** Adds a step after the open one. @param {Partial<Go.lesson.DraftStep>} fields */
  function add(fields) {
    const key = newKey();
    edits.make({ kind: "add", step: key, fields, before: step && steps[index + 1]?.key });
    choose(key);
  }
  function addOwn() {
    const title = t("editor.step", { number: (step ? index + 1 : steps.length) + 1 });
    add({ title, experiment, speed, controls: step?.controls ?? ["params"] });
  }
  const gone = removed.at(-1)?.step;
  return html`<div class="editor-list">
      <div class="editor-steps">
        ${children}
        <ol>
          ${steps.map(
            (each, i) => html`<${Row} key=${each.key} edits=${edits} steps=${steps} index=${i} title=${titleOf(each)}
              onToggle=${() => choose(i === index ? undefined : each.key)}>
              ${i === index && html`<${StepForm} ...${open} reused=${reusedBy(each)} />`}
            <//>`,
          )}
        </ol>
        ${steps.length === 0 && html`<p class="muted">${t("editor.empty")}</p>`}
      </div>
      <div class="editor-foot">
        <button type="button" class="button" name="add-step" onClick=${addOwn}>${t("editor.add-step")}</button>
        <${Select} name="add-builtin" label=${t("editor.add-builtin")} value="" onChange=${(/** @type {string} */ use) => use && add({ use })}
          options=${[{ value: "", label: t("editor.add-builtin") }, ...builtin]} />
        <button type="button" class="button" name="undo" disabled=${!gone} title=${gone && titleOf(gone)}
          onClick=${() => edits.make({ kind: "restore", step: gone?.key })}>${t("editor.undo")}</button>
      </div>
    </div>
    ${
      step
        ? html`<${StepView} key=${`${step.key} ${step.use}`} ...${open} tab=${tab} />`
        : html`<p class="notice editor-step-view">${steps.length > 0 && t("editor.choose-step")}</p>`
    }`;
}

const dragged = "application/x-bplab-step";

/**
 * A step's line in the list. Its children are its form, when it is open.
 * @param {{edits: Edits, steps: Go.lesson.DraftStep[], index: number, title: string, onToggle: () => void,
 *   children: import("../../base/preact.js").Children}} props
 */
function Row({ edits, steps, index, title, onToggle, children }) {
  const { key, use, question, exercise } = steps[index];
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const isOpen = Boolean(children);
  useEffect(() => void (isOpen && row.current?.scrollIntoView({ block: "nearest" })), [isOpen]);
  /** @param {string} step @param {number} to the place in the list, as it is now, to go in front of */
  const move = (step, to) => edits.make({ kind: "move", step, before: steps[to]?.key });
  /** @param {"up" | "down"} way @param {string} sign @param {number} to */
  function mover(way, sign, to) {
    /** @param {any} event */
    function press({ currentTarget }) {
      move(key, to);
      requestAnimationFrame(() => currentTarget.focus()); // an element that is moved loses it
    }
    return html`<button type="button" class="icon-button" name=${way} title=${t(`editor.${way}`)} aria-label=${t(`editor.${way}`)}
      disabled=${to < 0 || to > steps.length} onClick=${press}>${sign}</button>`;
  }
  /** @param {DragEvent} event */
  function drop(event) {
    const from = steps.findIndex((step) => step.key === event.dataTransfer?.getData(dragged));
    if (from >= 0 && from !== index) move(steps[from].key, from < index ? index + 1 : index);
  }
  const kind = use ? "editor.builtin" : exercise ? "lesson.part.exercise" : question && "lesson.part.predict";
  return html`<li ref=${row} class="editor-step" data-open=${isOpen} onDrop=${drop}
    onDragOver=${(/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes(dragged) && event.preventDefault()}>
    <div class="editor-row" draggable="true" onDragStart=${(/** @type {DragEvent} */ event) => event.dataTransfer?.setData(dragged, key)}>
      <button type="button" name="step" aria-expanded=${isOpen} onClick=${onToggle}><b>${index + 1}</b><span>${title}</span></button>
      ${edits.saved.problems[key] && html`<span class="badge warn">${t("editor.unfinished")}</span>`}
      ${kind && html`<span class="small muted">${t(kind)}</span>`}
      ${mover("up", "↑", index - 1)}${mover("down", "↓", index + 2)}
      <${IconButton} icon="close" name="delete" label=${t("editor.delete")} onClick=${() => edits.make({ kind: "remove", step: key })} />
    </div>
    ${children}
  </li>`;
}
