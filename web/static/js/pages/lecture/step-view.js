// Beside the list: the open step's lab, or its text as students will see it.
import { fetchJSON, html, language, Segmented, t, useSignal, useState } from "../../kit.js";
import { sceneOf } from "../../lab/lecture-edits.js";
import { Lab } from "../../layout/lab.js";
import { useAnswer } from "../../ui/requests.js";
import { Prose, readyToSet } from "../lessons/prose.js";
import { stepPath } from "../lessons/source.js";
import { phases, StepText } from "../lessons/text.js";

/** @param {import("./types.js").OpenStep} props */
function Preview({ edits, step }) {
  const { revision } = edits.saved.lecture;
  /** @type {{answer: Go.lesson.Page | null, error: string}} */
  const { answer: page, error } = useAnswer(
    (signal) =>
      step.name ? fetchJSON(`${stepPath(edits.id, step.name)}?lang=${language}`, { signal }).then(readyToSet) : null,
    [revision, step.name],
  );
  const hint = page?.exercise?.hint;
  return html`<div class="editor-preview">
    ${error && html`<p class="caution warn">${error}</p>`}
    ${
      page &&
      html`<article>
        <${StepText} page=${page} phase=${phases.explain} check=${hint && html`<div class="muted"><${Prose} html=${hint} /></div>`} />
      </article>`
    }
  </div>`;
}

/** Makes what the lab shows the step's start, or goes back to that. @param {import("./types.js").OpenStep} props */
function Start({ step, change, lab }) {
  useSignal(lab.changed);
  const [kept, setKept] = useState(lab.experiment);
  function keep() {
    change(sceneOf(lab));
    setKept(lab.experiment);
  }
  function reset() {
    if (!step.experiment) return;
    lab.update({ enlarged: "" });
    lab.load(step.experiment, { epoch: step.epoch ?? 0, speed: step.speed, playing: false });
    setKept(step.experiment);
  }
  const changed = lab.experiment !== kept;
  return html`<span class="small muted">${t(changed ? "editor.lab-differs" : "editor.opens-at", { epoch: step.epoch ?? 0 })}</span>
    <button type="button" class="button" name="reset-step" onClick=${reset}>${t("editor.back-to-start")}</button>
    <button type="button" class="button ${changed && !step.exercise ? "primary" : ""}" name="keep-lab" disabled=${!lab.plan} onClick=${keep}>
      ${t("editor.start-here")}
    </button>`;
}

/** @param {import("./types.js").OpenStep & {tab: string}} props */
export function StepView({ tab: wanted, ...open }) {
  const tab = open.step.use ? "preview" : wanted;
  const options = ["lab", "preview"].map((value) => ({ value, label: t(`editor.tab.${value}`) }));
  return html`<div class="editor-step-view">
    <div class="editor-tabs">
      <${Segmented} name="step-view" label=${t("editor.shown")} value=${tab} options=${options} disabled=${Boolean(open.step.use)} onChange=${open.show} />
      ${!open.step.use && html`<${Start} ...${open} />`}
    </div>
    ${tab === "lab" ? html`<div class="editor-lab"><${Lab} lab=${open.lab} /></div>` : html`<${Preview} ...${open} />`}
  </div>`;
}
