import { Field, fetchJSON, html, language, NumberBox, Select, t, useEffect, useRef } from "../../kit.js";
import { sceneOf } from "../../lab/lecture-edits.js";
import { defaultName } from "../../lab/run-name.js";
import { PageSlot } from "../../lab/slot.js";
import { useAnswer } from "../../ui/requests.js";
import { ProseBox } from "./prose-box.js";

/**
 * @typedef {import("./types.js").OpenStep} OpenStep
 * @typedef {Go.lesson.DraftExercise} Exercise
 * @typedef {{busy: boolean, problems: string[], reached?: Go.words.Message, ask?: string}} Review
 */

/** What each form starts with. @type {Record<string, Partial<Exercise>>} */
const forms = {
  number: { entry: 0, within: 0.01 },
  epochs: { value: 100 },
  score: { measure: "accuracy.test", value: 0.9 },
  verdict: { verdict: "local-minimum" },
  reading: { measure: "error", within: 0.01 },
};
const scores = ["accuracy.test", "rmse.test", "testError"];
const verdicts = [
  "solved",
  "diverged",
  "oscillating",
  "saddle",
  "local-minimum",
  "minimum",
  "flat-region",
  "descending",
];

/** Has the saved step rerun whenever more than its wording changes. @param {OpenStep} open @returns {Review} */
export function useReview({ edits, step, change }) {
  /** @param {Go.lesson.DraftStep} [of] */
  function substanceOf(of) {
    if (!of?.exercise && !of?.more && !of?.question?.claim) return "";
    const exercise = { ...of.exercise, prompt: "", hint: "", result: "" };
    if (exercise.form === "reading") exercise.entry = 0; // the review supplies it
    return JSON.stringify([of.experiment, of.controls, of.more, of.question?.claim, of.vary, exercise]);
  }
  const saved = substanceOf(edits.saved.lecture.steps.find(({ key }) => key === step.key));
  const path = `api/lectures/${encodeURIComponent(edits.id)}/review/${encodeURIComponent(step.key)}?lang=${language}`;
  /** @type {{answer: Go.lesson.Review | null, error: string, busy: boolean}} */
  const { answer, error, ...asking } = useAnswer(
    (signal) => (saved ? fetchJSON(path, { method: "POST", signal }) : null),
    [saved],
  );
  const busy = asking.busy || saved !== substanceOf(step);
  const entry = busy ? undefined : answer?.entry;
  useEffect(() => {
    const { exercise } = step;
    if (entry !== undefined && exercise && entry !== (exercise.entry ?? 0))
      change({ exercise: { ...exercise, entry } });
  }, [entry]);
  return { ...answer, busy, problems: error ? [error] : (answer?.problems ?? []).map((problem) => t(problem)) };
}

/** @param {{review: Review}} props */
export const Findings = ({ review }) =>
  !review.busy && review.problems.map((problem) => html`<p class="caution warn">${problem}</p>`);

/** The numbers of one form. @param {{exercise: Exercise, step: Go.lesson.DraftStep, set: (fields: Partial<Exercise>) => void}} props */
function Terms({ exercise, step: { experiment }, set }) {
  const { form, measure, value = 0, within = 0, entry = 0, epoch = Number.NaN, run = 0, verdict, goal } = exercise;
  /** @param {keyof Exercise} name @param {string} label @param {number} shown @param {object} [rules] */
  const number = (name, label, shown, rules = {}, scale = 1) =>
    html`<${Field} label=${t(label)}>
      <${NumberBox} name=${name} label=${t(label)} value=${shown * scale} digits=${10} ...${rules}
        onChange=${(/** @type {number} */ typed) => set({ [name]: Number((typed / scale).toPrecision(12)) })} />
    <//>`;
  /** @param {keyof Exercise} name @param {string} label @param {unknown} chosen @param {{value: unknown, label: string}[]} options */
  const choice = (name, label, chosen, options) =>
    html`<${Field} label=${t(label)}>
      <${Select} name=${name} label=${t(label)} value=${chosen} options=${options} onChange=${(/** @type {unknown} */ next) => set({ [name]: next })} />
    <//>`;
  /** @param {string[]} names */
  const measures = (names) =>
    choice(
      "measure",
      "editor.measure",
      measure,
      names.map((name) => ({ value: name, label: t(`lecture.measure.${name}`) })),
    );
  const runs = (experiment?.runs ?? []).map((run, i) => ({
    value: i,
    label: `${i + 1} · ${run.label || defaultName(run)}`,
  }));
  const upwards = experiment?.function?.seek === "max";
  const kinds = verdicts.map((kind) => ({
    value: kind,
    label: t(`diagnosis.kind.${kind}${upwards && /minimum|descending/.test(kind) ? ".max" : ""}`),
  }));
  const terms = {
    number: () => [
      number("entry", "editor.right-number", entry),
      number("within", "editor.within", within, { min: 0 }),
    ],
    epochs: () => number("value", "editor.most-epochs", value, { min: 1, max: 1e6, whole: true }),
    score: () => [
      measures(scores),
      measure === scores[0]
        ? number("value", "editor.at-least", value, { min: 0, max: 100 }, 100)
        : number("value", "editor.at-most", value, { min: 0 }),
    ],
    verdict: () => choice("verdict", "editor.verdict", verdict, kinds),
    reading: () => [
      measures(["error", "epochs", ...(experiment?.function ? ["value"] : scores)]),
      measure !== "epochs" &&
        number("epoch", "editor.at-epoch", epoch, {
          min: 0,
          max: 1e6,
          whole: true,
          onClear: () => set({ epoch: undefined }),
        }),
      number("within", "editor.within-percent", within, { min: 0, max: 100 }, 100),
    ],
    written:
      () => html`<input type="text" name="goal" class="editor-code" aria-label=${t("editor.form.written")} value=${goal}
      onInput=${(/** @type {any} */ event) => set({ goal: event.target.value })} />`,
  };
  const ofRun = form !== "number" && form !== "written" && (runs.length > 1 || run > 0);
  return [ofRun && choice("run", "editor.run", run, runs), terms[form]()];
}

/** What other parts of the page add to an exercise, once its step is saved and has a name. @param {Pick<OpenStep, "edits" | "step" | "change">} props */
export const ExerciseOptions = ({ edits, step, change }) =>
  step.name &&
  html`<${PageSlot} name="exercise-options" lecture=${edits.id} step=${step} change=${change} revision=${edits.saved.lecture.revision} />`;

/** @param {OpenStep & {review: Review}} props */
export function ExerciseForm({ edits, step, change, lab, show, review }) {
  const { exercise } = step;
  /** Each form as it was left, so that trying another loses nothing. */
  const left = useRef(/** @type {Record<string, Exercise>} */ ({})).current;
  if (exercise) left[exercise.form] = exercise;
  /** The step opens on the run that is asked about, since a phone shows one card. @param {Exercise} next */
  function put(next) {
    const { experiment } = step;
    const { form, run = 0 } = next;
    const elsewhere = experiment && form !== "number" && form !== "written" && run !== (experiment.view?.run ?? 0);
    change({ exercise: next, ...(elsewhere && { experiment: { ...experiment, view: { ...experiment.view, run } } }) });
  }
  /** @param {Partial<Exercise>} fields */
  const set = (fields) => exercise && put({ ...exercise, ...fields });
  /** @param {Exercise["form"] | ""} form */
  function choose(form) {
    if (!form) return change({ exercise: undefined, vary: undefined });
    const { prompt, hint } = exercise ?? {};
    const solution = form === "number" || form === "reading" ? undefined : exercise?.solution;
    const fitting = form === "score" && !lab.plan?.data?.classes && { measure: "rmse.test", value: 0.1 };
    put(left[form] ?? { form, prompt, hint, solution, ...forms[form], ...fitting });
    show("lab");
  }
  function takeSolution() {
    set({ solution: { ...sceneOf(lab).experiment, view: step.experiment?.view } });
    show("lab");
  }
  function showSolution() {
    if (exercise?.solution) lab.load(exercise.solution, { epoch: 0, playing: true });
    show("lab");
  }
  /** @param {"prompt" | "hint" | "result"} name @param {string} label @param {string} [placeholder] */
  const prose = (name, label, placeholder) =>
    html`<${ProseBox} edits=${edits} show=${show} name=${name} label=${t(label)} value=${exercise?.[name]} placeholder=${placeholder}
      onChange=${(/** @type {string} */ text) => set({ [name]: text })} />`;
  const options = ["", ...new Set([...Object.keys(forms), ...Object.keys(left)])].map((value) => ({
    value,
    label: t(`editor.form.${value || "none"}`),
  }));
  const passed = !review.busy && review.problems.length === 0;
  return html`<section data-name="exercise">
    <${Field} label=${t("lesson.part.exercise")}>
      <${Select} name="form" label=${t("lesson.part.exercise")} value=${exercise?.form ?? ""} options=${options} onChange=${choose} />
    <//>
    ${
      exercise &&
      html`<${Terms} key=${exercise.form} exercise=${exercise} step=${step} set=${set} />
        ${
          exercise.form !== "number" &&
          exercise.form !== "reading" &&
          html`<div class="row">
            <button type="button" class="button ${exercise.solution ? "" : "primary"}" name="take-solution" onClick=${takeSolution}>${t("editor.take-solution")}</button>
            <button type="button" class="button" name="show-solution" disabled=${!exercise.solution} onClick=${showSolution}>${t("editor.show-solution")}</button>
          </div>`
        }
        <div class="editor-review" role="status" data-checked=${review.busy ? undefined : passed}>
          ${review.busy && html`<p class="caution muted">${t("lessons.checking")}</p>`}
          ${
            !review.busy &&
            (passed || review.reached) &&
            html`<p class="caution ${passed ? "good" : ""}">${passed && t("editor.checked")} ${review.reached && t(review.reached)}</p>`
          }
          <${Findings} review=${review} />
        </div>
        ${prose("prompt", "editor.task", review.ask)}${prose("hint", "lesson.part.hint")}
        ${(step.figures || left[exercise.form].result !== undefined) && prose("result", "lesson.part.result")}
        <${ExerciseOptions} edits=${edits} step=${step} change=${change} />`
    }
  </section>`;
}
