// A lesson's experiment names its runs and classes in the teacher's language. A student reads them in their own.
import { useLayoutEffect, useMemo } from "../../kit.js";
import { useInsisted } from "../lessons/source.js";

/** @typedef {(name: string) => string} Translate */

/** @param {string} [lesson] the one that decides where lessons differ @returns {Translate} */
export function useLabels(lesson = "") {
  const given = useInsisted(`api/labels?lesson=${encodeURIComponent(lesson)}`);
  return useMemo(() => {
    const labels = new Map(Object.entries(given ?? {}));
    return (/** @type {string} */ name) => labels.get(name) ?? name;
  }, [given]);
}

/** @template {{runs: import("../../lab/types.js").Run[]}} T @param {T} experiment @param {Translate} translate @returns {T} */
export const withRunLabels = (experiment, translate) => ({
  ...experiment,
  runs: experiment.runs.map((run) => (run.label ? { ...run, label: translate(run.label) } : run)),
});

/** @param {import("../lessons/source.js").Setting} setting @param {Translate} translate */
export const withSettingLabels = (setting, translate) => ({
  ...setting,
  label: translate(setting.label),
  names: setting.names?.map(translate),
});

/** @param {Record<string, any>} data a plan's @param {Translate} translate */
function withDataNames(data, translate) {
  /** @param {import("../../base/words.js").Message} name */
  const say = (name) => (name.id === "plain" ? { ...name, args: { text: translate(name.args?.text) } } : name);
  const lists = ["classes", "parts", "targetNames", "inputNames"].map((list) => [list, data[list]?.map(say)]);
  const columns = data.columns.map((/** @type {any} */ column) => ({ ...column, name: say(column.name) }));
  return { ...data, ...Object.fromEntries(lists), columns };
}

/** Keeps the names in a lab's plan translated. Its experiment stays as it is. @param {import("./news.js").LabStore} lab @param {Translate} translate */
export function useTranslatedPlan(lab, translate) {
  useLayoutEffect(() => {
    /** Panels tell new data by its identity. @type {{given?: object, translated?: object}} */
    let data = {};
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
