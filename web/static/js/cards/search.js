// GA-BP and PSO-BP: a run's settings for taking its start from a search.

import { searcher } from "../base/catalog.js";
import { Checkbox, catalog, clamp, findAlgorithm, html, Slider, t, useExtras, useLab } from "../kit.js";
import { appendRun, editRun, maxRuns, setSearch } from "../lab/runs.js";
import { ParamControl } from "./param.js";

/** Above this many weights the search is kept short, since nothing is drawn until it ends. */
const manyWeights = 2000;

/** The settings that a search begins with. The server suggests its range. @param {import("../lab/types.js").PlanRun} run */
const searchSettings = ({ shape, exact, trained }) =>
  !shape || exact
    ? { generations: 10, params: { population: 20 } }
    : { generations: trained.length > manyWeights ? 10 : 30, params: { population: 30 } };

/** What decides a run's path, however long it is. @param {import("../lab/types.js").Run} run */
const settingsOf = ({ algorithm, rule, params, network, search, start, seed, loss, part, changes }) =>
  JSON.stringify([algorithm, rule, params, network, search, start, seed, loss, part, changes]);

/**
 * Gives a run a twin without the search, with as many more epochs as the search cost, and charts both by cost.
 * @param {import("../lab/store.js").LabStore} lab
 * @param {number} run
 */
function raceRandomStart(lab, run) {
  const { epoch, cost = 0, history } = lab.frame.runs[run];
  const searchCost = history.cost?.[0];
  if (searchCost === undefined) return;
  const gradientCost = 2;
  const epochCost = epoch > 0 ? (cost - searchCost) / epoch : gradientCost;
  const { stop } = lab.plan.runs[run];
  const epochs = clamp(stop.epochs + Math.ceil(searchCost / epochCost), 0, catalog.limits.epochs);
  editRun(lab, run, (entry, draft) => {
    const twin = { ...entry, search: undefined, label: undefined, stop: { ...stop, epochs } };
    const known = draft.runs.findIndex((other) => settingsOf(other) === settingsOf(twin));
    if (known >= 0) draft.runs[known].stop = twin.stop;
    else appendRun(draft, twin);
    draft.view = { ...draft.view, options: { ...draft.view?.options, "error.tab": "cost" } };
  });
}

/** @param {{run: number}} props */
export function Search({ run }) {
  const lab = useLab();
  useExtras("cost");
  const { document, runs } = lab.plan;
  const { algorithm, search } = runs[run] ?? {};
  if (!findAlgorithm(algorithm)?.needs.gradient) return null;

  /** @param {string} name the algorithm that searches @param {boolean} on */
  const toggle = (name, on) => setSearch(lab, run, on ? { algorithm: name, ...searchSettings(runs[run]) } : undefined);
  /** @param {(search: Go.experiment.Search) => void} change */
  const edit = (change) => editRun(lab, run, ({ search }) => search && change(search));
  const params = (searcher(search)?.params ?? []).filter(
    ({ name, kind, needsData }) => (kind === "number" || name === "population") && !(needsData && document.function),
  );
  return html`<div class="search-settings">
    ${catalog.algorithms
      .filter(({ searches }) => searches)
      .map(
        ({ name }, i) => html`<${Checkbox} name=${i ? `search-${name}` : "search"} label=${t(`genetic.search.${name}`)}
          value=${search?.algorithm === name} onChange=${(/** @type {boolean} */ on) => toggle(name, on)} />`,
      )}
    ${
      search &&
      html`<div class="params">
          <${Slider} name="generations" label=${t("genetic.generations")} value=${search.generations} whole min=${0} max=${100} limits=${[0, 10000]}
            onChange=${(/** @type {number} */ generations) => edit((own) => Object.assign(own, { generations }))} />
          ${params.map(
            (param) => html`<${ParamControl} key=${param.name} param=${param} value=${search.params[param.name]}
              onChange=${(/** @type {number} */ value) => edit((own) => Object.assign(own, { params: { ...own.params, [param.name]: value } }))} />`,
          )}
        </div>
        ${
          lab.allows("runs") &&
          runs.length < maxRuns &&
          html`<button type="button" class="menu-item" name="race-random" onClick=${() => raceRandomStart(lab, run)}>${t("genetic.race")}</button>`
        }`
    }
  </div>`;
}
