// An edit may leave a run with an algorithm or a loss that cannot work. The server's refusal says which, and what can.
import { catalog } from "../base/catalog.js";
import { language, t } from "../base/words.js";
import { note } from "./notes.js";
import { clearSteering } from "./steering.js";

/** Makes what mends one edit, refusal by refusal, and says what it has replaced. @returns {import("./job.js").Mend} */
export function refitter() {
  const [gone, added] = [new Set(), new Set()];
  let lossReplaced = false;

  /** @param {import("./types.js").Run} run @param {import("./types.js").Run[]} runs @param {Record<string, unknown>} refused */
  function replaceAlgorithm(run, runs, { algorithm, able }) {
    const usable = catalog.replacements.filter((name) => `${able}`.split(" ").includes(name));
    const next = usable.find((name) => runs.every((other) => other.algorithm !== name)) ?? usable[0];
    if (!next) return false;
    Object.assign(run, { algorithm: next, label: undefined, rule: undefined, params: undefined, search: undefined });
    clearSteering(run);
    gone.add(t(`algorithm.${algorithm}`));
    added.add(t(`algorithm.${next}`));
    return true;
  }

  return (experiment, { id, args = {} }) => {
    const draft = structuredClone(experiment);
    const run = draft.runs[Number(/^runs\[(\d+)\]/.exec(`${args.field}`)?.[1])];
    if (id === "experiment.entropyOutput") {
      (run ?? draft).loss = "mse";
      lossReplaced = true;
    } else if (!args.able || !replaceAlgorithm(run, draft.runs, args)) return null;
    const [old, next] = [gone, added].map((names) => new Intl.ListFormat(language).format(names));
    const notes = [lossReplaced && t("page.loss-replaced"), old && t("page.algorithm-replaced", { old, next })];
    note("replaced", notes.filter(Boolean).join(" "));
    return draft;
  };
}
