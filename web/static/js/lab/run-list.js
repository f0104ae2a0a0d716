// Runs come and go, and the others keep their styles and whatever was chosen for them.

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Run} Run
 */

/** @param {Run[]} runs */
const stylesOf = (runs) => runs.map((run, place) => run.style ?? place);

/** Writes a style only where it is not the run's place. @param {Run[]} runs @param {number[]} styles */
const withStyles = (runs, styles) =>
  runs.map((run, place) => ({ ...run, style: styles[place] === place ? undefined : styles[place] }));

/**
 * Where a run on screen stands in the experiment, which may be a removal ahead of the plan; -1 if it has gone.
 * @param {import("./store.js").LabStore} lab
 * @param {number} run
 */
export function placeOf({ experiment, plan }, run) {
  const [styles, style] = [stylesOf(experiment.runs), plan.runs[run]?.style];
  return styles[run] === style ? run : styles.indexOf(style);
}

/**
 * Changes a run on screen, unless it has gone.
 * @param {import("./store.js").LabStore} lab
 * @param {number} run
 * @param {(entry: Run, draft: Experiment) => void} change is given the run's entry in the draft
 * @param {import("./job.js").EditOptions} [options]
 */
export async function editRun(lab, run, change, options) {
  const place = placeOf(lab, run);
  return place < 0 ? null : lab.edit((draft) => change(draft.runs[place], draft), options);
}

/**
 * Gives a run a search for its start, or removes it, and with it the name that says so.
 * @param {import("./store.js").LabStore} lab
 * @param {number} run
 * @param {Go.experiment.Search} [search]
 */
export const setSearch = (lab, run, search) =>
  editRun(lab, run, (entry) => {
    const label = "GA-BP";
    entry.search = search;
    if (entry.label === (search ? undefined : label)) entry.label = search ? label : undefined;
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
  for (const choice of [options["study.choice"], options["basins.choice"]]) {
    if (!choice?.runs) continue;
    choice.runs = renumbered(choice.runs);
    // A sweep's axes were chosen for its run.
    if (choice.runs.length === 0) Object.assign(choice, { runs: undefined, x: undefined, y: undefined });
  }
  draft.view = { ...draft.view, run: Math.max(0, run - (gone <= run ? 1 : 0)) };
}
