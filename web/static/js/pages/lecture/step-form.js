import { Checkbox, Fold, hasWords, html, IconButton, replaced, t, toast, useRef, useState } from "../../kit.js";
import { ExerciseForm, ExerciseOptions, Findings, useReview } from "./exercise-form.js";
import { ProseBox } from "./prose-box.js";

/** @typedef {import("./types.js").OpenStep} OpenStep */

const usualControls = ["params", "algorithm", "rule", "runs", "start", "network", "stop", "problem", "mode"];
const mostChoices = 8;

/** @param {OpenStep} props */
function Controls({ step: { controls = [], experiment, exercise }, change }) {
  const [named] = useState(controls); // a lesson may name single sliders
  const sliders = experiment?.runs.flatMap(({ params }) => Object.entries(params ?? {})) ?? [];
  const names = new Set([
    ...usualControls,
    ...named,
    ...sliders.flatMap(([name, value]) => (typeof value === "number" && hasWords(`param.${name}`) ? name : [])),
  ]);
  /** @param {string} name */
  const labelOf = (name) => {
    const id = [`data.control.${name}`, `param.${name}`, `editor.control-${name}`].find(hasWords);
    return id ? t(id) : name;
  };
  /** @param {string} name @param {boolean} on */
  const toggle = (name, on) => change({ controls: on ? [...controls, name] : controls.filter((c) => c !== name) });
  const movesGoal = controls.includes("problem") || (controls.includes("stop") && exercise?.form === "epochs");
  return html`<fieldset class="editor-controls">
    <legend>${t("editor.controls")}</legend>
    ${[...names].map(
      (name) => html`<${Checkbox} key=${name} name=${name} label=${labelOf(name)} value=${controls.includes(name)}
        onChange=${(/** @type {boolean} */ on) => toggle(name, on)} />`,
    )}
    ${exercise && exercise.form !== "number" && movesGoal && html`<p class="caution warn">${t("editor.moves-goal")}</p>`}
  </fieldset>`;
}

/** @param {OpenStep} props */
function QuestionForm({ edits, step: { question, epoch }, change, show, lab }) {
  const last = useRef(/** @type {Go.lesson.DraftQuestion} */ ({ prompt: "", choices: ["", ""] }));
  if (question) last.current = question; // a tick taken off by mistake loses nothing
  const { prompt, choices, answer } = last.current;
  /** @param {Partial<Go.lesson.DraftQuestion>} fields */
  const set = (fields) => change({ question: { ...last.current, ...fields } });
  /** A step that opens on the end of its race would show the answer. @param {boolean} on */
  function ask(on) {
    change({ question: on ? last.current : undefined });
    if (!on || !epoch || !lab.frame?.ended || epoch < lab.epoch) return;
    change({ epoch: 0 });
    lab.seek(0);
    toast(t("editor.rewound"));
  }
  /** @param {number} gone */
  const remove = (gone) =>
    set({
      choices: choices.filter((_, i) => i !== gone),
      answer: answer === undefined || answer === gone ? undefined : answer - Number(answer > gone),
    });
  /** @param {string} choice @param {number} i */
  function row(choice, i) {
    const letter = String.fromCharCode(65 + i);
    return html`<div class="editor-choice">
      <input type="radio" name="right" aria-label=${t("editor.is-right", { letter })} title=${t("editor.is-right", { letter })}
        checked=${i === answer} onChange=${() => set({ answer: i })} />
      <input type="text" name="choice" aria-label=${t("editor.choice", { letter })} placeholder=${t("editor.choice", { letter })} value=${choice}
        onFocus=${() => show("preview")} onInput=${(/** @type {any} */ event) => set({ choices: replaced(choices, i, event.target.value) })} />
      <${IconButton} icon="close" label=${t("editor.delete-choice", { letter })} disabled=${choices.length <= 2} onClick=${() => remove(i)} />
    </div>`;
  }
  return html`<section data-name="question">
    <${Checkbox} name="asks" label=${t("editor.asks-choice")} value=${Boolean(question)} onChange=${ask} />
    ${
      question &&
      html`<${ProseBox} edits=${edits} show=${show} name="question" label=${t("editor.question")} value=${prompt}
          onChange=${(/** @type {string} */ text) => set({ prompt: text })} />
        ${choices.map(row)}
        <div class="editor-label">
          <button type="button" class="link" name="add-choice" disabled=${choices.length >= mostChoices}
            onClick=${() => set({ choices: [...choices, ""] })}>${t("editor.add-choice")}</button>
          ${answer === undefined && html`<span class="badge warn">${t("editor.mark-right")}</span>`}
        </div>`
    }
  </section>`;
}

/** What a lesson written by hand has beyond the forms. @param {OpenStep} props */
function ByHand({ step: { more = "", figures = false, question }, change }) {
  return html`<${Fold} name="by-hand" title=${t("editor.by-hand")}>
    <p class="small muted">${t("editor.by-hand-about")}</p>
    <textarea name="more" class="editor-code" rows="6" spellcheck=${false} aria-label=${t("editor.by-hand")} value=${more}
      onInput=${(/** @type {any} */ event) => change({ more: event.target.value })} />
    ${
      question &&
      html`<label class="editor-field">${t("editor.claim")}
        <input type="text" name="claim" class="editor-code" value=${question.claim ?? ""}
          onInput=${(/** @type {any} */ event) => change({ question: { ...question, claim: event.target.value } })} />
      </label>`
    }
    <${Checkbox} name="figures" label=${t("editor.figures")} value=${figures} onChange=${(/** @type {boolean} */ on) => change({ figures: on })} />
  <//>`;
}

/** @param {OpenStep & {reused?: Go.lesson.StepEntry}} props `reused` is the built-in step, if it is one */
export function StepForm({ reused, ...open }) {
  const { edits, step, change, show } = open;
  const review = useReview(open);
  const handWritten = useRef(false);
  handWritten.current ||= Boolean(step.more || step.figures || step.question?.claim);
  const problem = edits.saved.problems[step.key];
  /** @param {"text" | "try" | "explain"} name @param {string} label */
  const prose = (name, label, more = {}) =>
    html`<${ProseBox} edits=${edits} show=${show} name=${name} label=${t(label)} value=${step[name]} ...${more}
      onChange=${(/** @type {string} */ text) => change({ [name]: text })} />`;
  return html`<div class="editor-form">
    <label class="editor-field">${t("editor.title")}
      <input type="text" name="title" value=${step.title ?? ""} placeholder=${reused?.title}
        onInput=${(/** @type {any} */ event) => change({ title: event.target.value })} />
    </label>
    ${prose("text", "editor.caption", { rows: 5, button: true, placeholder: t("editor.caption-about") })}
    ${
      step.use
        ? html`<p class="small muted">${t("editor.reused")}</p>
          <button type="button" class="button" name="expand" onClick=${() => edits.make({ kind: "expand", step: step.key })}>${t("editor.expand")}</button>
          ${reused?.exercise && html`<${ExerciseOptions} edits=${edits} step=${step} change=${change} />`}`
        : html`<${Controls} ...${open} />
          <${QuestionForm} ...${open} />
          <${ExerciseForm} ...${open} review=${review} />
          <section>${prose("try", "editor.try")}${prose("explain", "editor.explain")}</section>
          ${handWritten.current && html`<${ByHand} ...${open} />`}
          ${!step.exercise && html`<${Findings} review=${review} />`}`
    }
    ${problem && !review.problems.includes(t(problem)) && html`<p class="caution warn" data-name="problem">${t(problem)}</p>`}
  </div>`;
}
