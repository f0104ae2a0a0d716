import { findAlgorithm, formatNumber, html, networkPlan, replaced, t, useLab, withNetwork } from "../kit.js";
import { listed } from "../lab/describe.js";
import { shownPanels, togglePanel } from "../lab/panels.js";
import { drawnBy } from "../lab/problem.js";
import { editRun } from "../lab/runs.js";
import { weightSymbol } from "../lab/weights.js";
import { editNetwork } from "./network.js";
import { FoldedSection } from "./section.js";
import { Setting } from "./setting.js";

/** @param {number[]} range */
const within = ([low, high]) => Number((low + Math.random() * (high - low)).toPrecision(3));

/**
 * Draws the trained weights anew and keeps the frozen ones. A point picked here is written into the
 * experiment, so the run is as repeatable as one from a seed.
 * @param {import("../lab/store.js").LabStore} lab
 */
function drawNewStart(lab) {
  const { document, surface } = lab.plan;
  const drawPoint = () => document.function?.ranges.map(within);
  return lab.edit(
    (draft) => {
      draft.seed = (draft.seed ?? 1) + 1;
      if (draft.function) draft.function.start = drawPoint();
      for (const run of draft.runs) {
        if (run.seed !== undefined) run.seed++;
        if (run.start) run.start = drawPoint();
      }
      for (const { network } of [draft, ...draft.runs]) {
        if (!network) continue;
        if (network.init === "zeros") network.init = undefined;
        const { train, weights } = network;
        if (!train) network.weights = undefined;
        if (!train || !weights) continue;
        const ranges = train.length <= 2 ? { [surface.x]: surface.xRange, [surface.y]: surface.yRange } : {};
        for (const position of train) weights[position] = within(ranges[position] ?? [-1, 1]);
      }
    },
    { epoch: 0 },
  );
}

/** @param {import("../lab/types.js").Plan["models"][number]["shape"]} shape @param {number} position */
const coordinateName = (shape, position) => (shape ? weightSymbol(shape, position) : "xy"[position]);

/** The start's coordinates if they are few, or else how it is drawn. @param {import("../lab/types.js").Plan} plan @param {unknown} few */
function describeStart({ document, models: [{ shape, start, trained }] }, few) {
  if (few) return listed(trained.map((at) => `${coordinateName(shape, at)} = ${formatNumber(start[at], 4)}`));
  const init = drawnBy(document.network);
  if (!init) return t("folds.given-weights");
  return listed([t(`init.${init}`), init !== "zeros" && t("folds.seed", { seed: `${document.seed}` })]);
}

/** A box for each coordinate of the start. @param {import("../lab/store.js").LabStore} lab */
function coordinates(lab) {
  const { shape, start, trained } = lab.plan.models[0];
  /** @param {number} position @param {number} value */
  const move = (position, value) =>
    lab.edit((draft) => {
      if (draft.function) draft.function.start = replaced(start, position, value);
      else withNetwork(draft).network.weights = replaced(start, position, value);
    });
  return trained.map(
    (position) => html`<${Setting} key=${position} name="start-${position}" value=${start[position]}
      label=${coordinateName(shape, position)}
      onChange=${(/** @type {number} */ value) => move(position, value)} />`,
  );
}

/** How the start is drawn. @param {{run?: number}} props `run` is one with a network of its own */
export function StartDrawing({ run }) {
  const lab = useLab();
  const { document } = networkPlan(lab);
  const owner = run === undefined ? document : document.runs[run];
  const init = drawnBy(owner?.network);
  const ways = ["nguyen-widrow", "uniform", "xavier", "he", "zeros"].map((value) => ({
    value,
    label: t(`init.${value}`),
  }));
  /** @param {Partial<Go.experiment.Network>} members */
  const set = (members) =>
    editNetwork(lab, run, (network) => void Object.assign(network, { weights: undefined }, members));
  /** @param {number} seed */
  const setSeed = (seed) =>
    run === undefined
      ? lab.edit((draft) => Object.assign(draft, { seed }))
      : editRun(lab, run, (entry) => Object.assign(entry, { seed }));
  return html`<${Setting} name="init" label=${t("page.weights")} value=${init || "given"}
      options=${init ? ways : [{ value: "given", label: t("page.given") }, ...ways]}
      onChange=${(/** @type {string} */ way) => way !== "given" && set({ init: way })} />
    ${
      init === "uniform" &&
      html`<${Setting} name="spread" label=${t("page.spread")} value=${owner.network?.spread ?? 0.5} min=${0}
        onChange=${(/** @type {number} */ value) => set({ spread: value })} />`
    }
    ${
      init &&
      init !== "zeros" &&
      html`<${Setting} name="seed" label=${t("page.seed")} value=${owner?.seed ?? document.seed} whole digits=${15} onChange=${setSeed} />`
    }`;
}

/** One start may be luck, so the way to many is beside it. */
function ManyStarts() {
  const lab = useLab();
  const shown = shownPanels(lab);
  const open = shown.some(({ name }) => name === "study");
  if (!lab.allows("panels") || lab.panels || (open && shown.length === 1)) return null;
  function toggle() {
    if (open) return togglePanel(lab, "study", false);
    lab.update({ enlarged: "" });
    lab.show({ lead: "study" });
    scrollTo(0, 0); // on a phone, the panels are far above
  }
  return html`<button type="button" class="link" name="compare" onClick=${toggle}>${t(open ? "page.close-study" : "page.many-starts")}</button>`;
}

export function StartSection() {
  const lab = useLab();
  const { document } = lab.plan;
  const starts = document.runs.some(
    (run) => !run.network && !run.start && !findAlgorithm(run.algorithm)?.traits.population,
  );
  const few = document.function || lab.plan.models[0].trained.length <= 3;
  const values = starts ? describeStart(lab.plan, few) : t("folds.own-starts");
  return html`<${FoldedSection} name="start" title=${t("page.start")} values=${values}>
    ${starts && (few ? coordinates(lab) : html`<${StartDrawing} />`)}
    <button type="button" class="link" name="new-start" data-repeat onClick=${() => drawNewStart(lab)}>${t("page.new-start")}</button>
    <${ManyStarts} />
  <//>`;
}
