// Edits to the runs of an experiment. When one comes or goes, the others keep their styles and whatever was chosen for them.
import { catalog, findAlgorithm, searcher } from "../base/catalog.js";
import { t } from "../base/words.js";
import { toast } from "../ui/toast.js";
import { paramsLike } from "./origin.js";
import { declaredParams } from "./plan.js";
import { presetOf } from "./problem.js";
import { clearSteering } from "./steering.js";

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Params} Params
 * @typedef {import("./types.js").Run} Run
 */

export const maxRuns = 8;

/** @param {Run[]} runs */
const stylesOf = (runs) => runs.map((run, place) => run.style ?? place);

/** Writes a style only where it is not the run's place. @param {Run[]} runs @param {number[]} styles */
const withStyles = (runs, styles) =>
  runs.map((run, place) => ({ ...run, style: styles[place] === place ? undefined : styles[place] }));

/**
 * Where a run on screen stands in the experiment, which may be a removal ahead of the plan; -1 if it has gone.
 * @param {LabStore} lab
 * @param {number} run
 */
export function placeOf({ experiment, plan }, run) {
  const [styles, style] = [stylesOf(experiment.runs), plan.runs[run]?.style];
  return styles[run] === style ? run : styles.indexOf(style);
}

/**
 * Changes a run on screen, unless it has gone.
 * @param {LabStore} lab
 * @param {number} run
 * @param {(entry: Run, draft: Experiment) => void} change is given the run's entry in the draft
 * @param {import("./store.js").EditOptions} [options]
 */
export async function editRun(lab, run, change, options) {
  const place = placeOf(lab, run);
  return place < 0 ? null : lab.edit((draft) => change(draft.runs[place], draft), options);
}

/**
 * The parameters in force at the epoch on screen, or where the run stopped before it.
 * @param {LabStore} lab
 * @param {number} index
 * @returns {Params}
 */
export function paramsOf(lab, index) {
  const settled = lab.plan.document.runs[index];
  const edited = lab.experiment.runs !== lab.accepted?.runs && lab.experiment.runs[placeOf(lab, index)];
  const run = edited && edited.algorithm === settled.algorithm ? edited : settled;
  const reached = lab.frame.runs[index];
  const now = reached?.stop ? reached.epoch : lab.epoch;
  const passed = (run.changes ?? []).filter(({ epoch }) => epoch <= now).sort((a, b) => a.epoch - b.epoch);
  return Object.assign({}, settled.params, run.params, ...passed.map((change) => change.params));
}

/** Sets parameters for a run's whole path, which their old steering would override. @param {Run} run @param {Params} params */
function redraw(run, params) {
  run.params = { ...run.params, ...params };
  const changes = (run.changes ?? []).flatMap((change) => {
    const others = Object.entries(change.params ?? {}).filter(([name]) => !(name in params));
    const kept = { ...change, params: others.length > 0 ? Object.fromEntries(others) : undefined };
    return kept.params || kept.part !== undefined ? kept : [];
  });
  run.changes = changes.length > 0 ? changes : undefined;
}

/** Sets parameters from an epoch on. @param {Run} run @param {number} epoch @param {Params} params */
function steer(run, epoch, params) {
  if (epoch === 0) redraw(run, params);
  // Later steering is dropped, but not the stages, which belong to the problem.
  const changes = (run.changes ?? []).flatMap((change) =>
    change.epoch <= epoch ? [change] : change.part === undefined ? [] : [{ epoch: change.epoch, part: change.part }],
  );
  const here = changes.findLast((change) => change.epoch === epoch);
  if (epoch > 0 && here) here.params = { ...here.params, ...params };
  else if (epoch > 0) changes.push({ epoch, params });
  run.changes = changes.length > 0 ? changes.sort((a, b) => a.epoch - b.epoch) : undefined;
}

/**
 * Sets parameters of a run, for its whole path or from this epoch on, as the slider mode says.
 * @param {LabStore} lab
 * @param {number} index
 * @param {Params} params
 */
export function setParams(lab, index, params) {
  const { epoch } = lab;
  const declared = declaredParams(lab.plan.runs[index]);
  const steering = lab.mode === "steer" && !declared.some((param) => param.fixed && param.name in params);
  if (!steering) return editRun(lab, index, (run) => redraw(run, params));
  const { stop, epoch: reached } = lab.frame.runs[index];
  const goesOn = stop === "epochs" ? lab.allows("stop") : stop === "diverged" || stop === "stalled";
  // A change that is never reached would only put a false number on the card.
  if (stop && epoch > 0 && (reached < epoch || !goesOn)) return toast(t("page.steer-stopped", { epoch: reached }));
  return editRun(lab, index, (run, draft) => {
    steer(run, epoch, params);
    if (stop !== "epochs" || !goesOn) return;
    // Steering at the very end would do nothing without more epochs to go.
    const owner = run.stop ? run : draft;
    owner.stop = { ...owner.stop, epochs: Math.min(catalog.limits.epochs, 2 * epoch) };
  });
}

/**
 * The algorithms that can work in a run's place, or without an index in a new run.
 * @param {LabStore} lab
 * @param {number} [index]
 */
export function algorithmsFor(lab, index) {
  const { plan } = lab;
  const { algorithms } = index === undefined ? plan.models[0] : plan.runs[index];
  const rules = index !== undefined && (lab.allows("rule") || plan.runs[index].declared);
  return catalog.algorithms.filter(({ name, traits }) => algorithms.includes(name) && (rules || !traits.written));
}

/**
 * Parameters that suit the problem on screen: its preset's, or else ones in proportion to a run already there.
 * @param {LabStore} lab
 * @param {string} name the algorithm
 * @returns {Params}
 */
export function suitableParams(lab, name) {
  const suggested = presetOf(lab, "scene")?.suggested?.[name] ?? presetOf(lab, "problem")?.suggested?.[name];
  return suggested ? { ...suggested } : paramsLike(name, lab.plan.document.runs);
}

/** Has the server check a rate from `suitableParams`. @param {LabStore} lab */
function guessed(lab) {
  const { experiment } = presetOf(lab, "scene") ?? presetOf(lab, "problem") ?? lab;
  return { guessedFor: experiment.loss ?? "mse" };
}

/**
 * Adds a run and chooses it. Without one given, it is the next algorithm that is not racing yet.
 * @param {LabStore} lab
 * @param {Run} [run]
 */
export function addRun(lab, run) {
  const { runs } = lab.experiment;
  if (runs.length >= maxRuns) return toast(t("page.too-many-runs", { count: maxRuns }), "error");
  const offered = algorithmsFor(lab).map(({ name }) => name);
  const algorithm =
    run?.algorithm ?? offered.find((name) => runs.every((other) => other.algorithm !== name)) ?? offered[0];
  return lab.edit(
    (draft) => {
      appendRun(draft, { params: suitableParams(lab, algorithm), ...run, algorithm });
      draft.view = { ...draft.view, run: runs.length };
    },
    run && "params" in run ? {} : guessed(lab),
  );
}

/** @param {LabStore} lab @param {number} index @param {string} algorithm */
export function setAlgorithm(lab, index, algorithm) {
  // A rule of one's own begins as plain descent.
  const declared = findAlgorithm(algorithm);
  const rule = declared?.traits.written ? declared.formula : undefined;
  const plain = rule && catalog.algorithms.find(({ traits }) => traits.plain);
  const params = suitableParams(lab, plain ? plain.name : algorithm);
  return editRun(
    lab,
    index,
    (run) => {
      const search = declared?.needs.gradient ? run.search : undefined;
      Object.assign(run, { algorithm, rule, params, search, label: undefined });
      clearSteering(run);
    },
    guessed(lab),
  );
}

/**
 * Gives a run a search for its start, or removes it, and with it the name that says so.
 * @param {LabStore} lab
 * @param {number} run
 * @param {Go.experiment.Search} [search]
 */
export const setSearch = (lab, run, search) =>
  editRun(lab, run, (entry) => {
    const [before, after] = [entry.search, search].map((one) => one && searcher(one)?.searches);
    Object.assign(entry, { search, label: entry.label === before ? after : entry.label });
  });

/** Adds a run in the first style that is free. @param {Experiment} draft @param {Run} run */
export function appendRun(draft, run) {
  const taken = stylesOf(draft.runs);
  let free = 0;
  while (taken.includes(free)) free++;
  draft.runs = withStyles([...draft.runs, run], [...taken, free]);
}

/**
 * Removes a run, and renumbers the others wherever the view names them by place.
 * @param {Experiment} draft
 * @param {Run} entry
 */
export function dropRun(draft, entry) {
  const gone = draft.runs.indexOf(entry);
  /** @template T @param {T[]} list */
  const others = (list) => list.filter((_, place) => place !== gone);
  draft.runs = withStyles(others(draft.runs), others(stylesOf(draft.runs)));

  /** @param {number[]} places */
  const renumbered = (places) => places.flatMap((place) => (place === gone ? [] : place > gone ? place - 1 : place));
  const run = draft.view?.run ?? 0;
  const options = /** @type {Record<string, number[]> & Record<`${string}.choice`, Go.study.Choice>} */ (
    draft.view?.options ?? {}
  );
  for (const key of ["surface.without", "surface.ends"]) options[key] &&= renumbered(options[key]);
  for (const choice of [options["study.choice"], options["basins.choice"], options["units.choice"]]) {
    if (!choice?.runs) continue;
    choice.runs = renumbered(choice.runs);
    // A sweep's axes were chosen for its run.
    if (choice.runs.length === 0) Object.assign(choice, { runs: undefined, x: undefined, y: undefined });
  }
  draft.view = { ...draft.view, run: Math.max(0, run - (gone <= run ? 1 : 0)) };
}
