import { Dialog, html, t, useMemo, useSignal } from "../../kit.js";
import { stored } from "../../lab/kept-homework.js";
import { Copyable } from "../../ui/copyable.js";
import { download } from "../../ui/requests.js";
import { linkTo } from "../lessons/place.js";
import { handInOf, stateOf, workOn } from "./work.js";

/** @typedef {{steps: Go.homework.ContentsStep[], student: import("./work.js").Student}} Props */

const badges = { open: "warn", unpassed: "warn", answered: "good", passed: "good" };

/** The steps, and where each stands. @param {Props & {onGo?: () => void}} props */
export function StepList({ steps, student, onGo }) {
  /** @param {Go.homework.ContentsStep} step */
  function item(step) {
    const state = stateOf(step, workOn(student, step));
    return html`<li data-state=${state}>
      <a href=${linkTo({ lesson: student.lesson, step: step.id })} onClick=${onGo}>${step.title}</a>
      ${state && html`<span class="badge ${badges[state]}">${t(`homework.state.${state}`)}</span>`}
    </li>`;
  }
  return html`<ol class="homework-steps">${steps.map(item)}</ol>`;
}

/** @param {Props & {title: string, onClose: () => void}} props */
export function HandIn({ title, steps, student, onClose }) {
  // An edit may still be on its way as the dialog opens.
  const text = useMemo(() => JSON.stringify(handInOf(student, steps)), [useSignal(stored)]);
  function save() {
    const name = `${student.number}-${student.name}-${title}`.slice(0, 70).replace(/[\\/:*?"<>|\s]+/g, "_");
    download({ address: URL.createObjectURL(new Blob([text])), name: `${name}.json`, type: "application/json" });
  }
  return html`<${Dialog} title=${t("homework.handIn")} class="homework-dialog" onClose=${onClose}>
    <p><b>${student.number} ${student.name}</b></p>
    <${StepList} steps=${steps} student=${student} onGo=${onClose} />
    <p>${t("homework.sendIt")}</p>
    <button type="button" class="button primary" name="save-hand-in" onClick=${save}>${t("homework.saveFile")}</button>
    <p class="muted">${t("homework.orText")}</p>
    <${Copyable} name="hand-in-text" label=${t("homework.asText")} text=${text} lines=${3} />
  <//>`;
}
