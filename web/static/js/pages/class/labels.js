// A lesson's experiment names its runs and classes in the teacher's language. A student reads them in their own.
import { useLayoutEffect, useMemo } from "../../kit.js";
import { useRetried } from "../lessons/source.js";

/** @typedef {(name: string) => string} Translate */

/** @param {string} [lesson] the one that decides where lessons differ @returns {Translate} */
export function useLabels(lesson = "") {
  /** @type {Record<string, string> | undefined} */
  const given = useRetried(`api/labels?lesson=${encodeURIComponent(lesson)}`);
  return useMemo(() => {
    const labels = new Map(Object.entries(given ?? {}));
    return (/** @type {string} */ name) => labels.get(name) ?? name;
  }, [given]);
}

/** @template {{runs: Go.experiment.Run[]}} T @param {T} experiment @param {Translate} translate @returns {T} */
export const withRunLabels = (experiment, translate) => ({
  ...experiment,
  runs: experiment.runs.map((run) => (run.label ? { ...run, label: translate(run.label) } : run)),
});

/** @param {Go.lesson.Setting} setting @param {Translate} translate */
export const withSettingLabels = (setting, translate) => ({
  ...setting,
  label: translate(setting.label),
  names: setting.names?.map(translate),
});

/** @param {Go.experiment.DataDescription} data @param {Translate} translate @returns {Go.experiment.DataDescription} */
function withDataNames(data, translate) {
  /** @param {Go.words.Message} name */
  const say = (name) => (name.id === "plain" ? { ...name, args: { text: translate(`${name.args?.text}`) } } : name);
  return {
    ...data,
    classes: data.classes?.map(say),
    parts: data.parts?.map(say),
    targetNames: data.targetNames?.map(say),
    inputNames: data.inputNames?.map(say),
    columns: data.columns.map((column) => ({ ...column, name: say(column.name) })),
  };
}

/** Keeps the names in a lab's plan translated. Its experiment stays as it is. @param {import("./news.js").LabStore} lab @param {Translate} translate */
export function useTranslatedPlan(lab, translate) {
  useLayoutEffect(() => {
    /** Panels tell new data by its identity. @type {Record<"given" | "translated", Go.experiment.DataDescription | null>} */
    let data = { given: null, translated: null };
    let translated = /** @type {object | null} */ (null);
    function translatePlan() {
      const { plan } = lab;
      if (!plan || plan === translated) return;
      if (plan.data !== data.given)
        data = { given: plan.data, translated: plan.data && withDataNames(plan.data, translate) };
      translated = lab.plan = { ...plan, data: data.translated, document: withRunLabels(plan.document, translate) };
    }
    translatePlan();
    lab.changed.notify();
    return lab.frames.listen(translatePlan);
  }, [lab, translate]);
}
