// What changes a run's numbers besides its sliders: settings of its own, a search for its start, and steering.
import { searcher } from "../base/catalog.js";
import {
  declaredParams,
  formatCount,
  formatNumber,
  html,
  networkPlan,
  paramLabel,
  t,
  useExtras,
  useFrame,
  useLab,
} from "../kit.js";
import { describeStop, listed } from "../lab/describe.js";
import { drawnBy } from "../lab/problem.js";
import { editRun, setSearch } from "../lab/runs.js";
import { clearSteering } from "../lab/steering.js";
import { shapeName } from "../lab/weights.js";

/**
 * @typedef {import("../lab/types.js").Param} Param
 * @typedef {import("../lab/types.js").NetworkPlan["models"][number]} Model
 * @typedef {import("../lab/types.js").NetworkPlan["runs"][number] & {seed?: number, init?: string}} Own a function's has no shape or loss
 * @typedef {"network" | "start" | "seed" | "loss" | "stop"} Member
 */

/** @param {number[]} values */
function point(values) {
  const text = values.map((value) => formatNumber(value)).join(", ");
  return values.length > 1 ? `(${text})` : text;
}

/** Its sizes and activations, and whatever else sets it apart from the shared one. @param {Own} own @param {Model} shared */
function describeNetwork({ shape, start, trained, sharedBias, init }, shared) {
  /** @param {Model["shape"]} of */
  const activations = (of) => of.layers.map((layer) => t(`activation.${layer.activation}`));
  const hidden = activations(shape);
  const output = hidden.pop();
  const alike =
    shapeName(shape) === shapeName(shared.shape) && `${activations(shape)}` === `${activations(shared.shape)}`;
  const moved = alike && !init && `${start}` !== `${shared.start}`;
  const few = trained.length <= 3 && trained.map((position) => start[position]);
  const frozen = trained.length < start.length || shared.trained.length < shared.start.length;
  return listed([
    `${shapeName(shape)} ${[...new Set(hidden)].join("/")}`.trim(),
    output !== activations(shared.shape).pop() && t("page.with-output", { activation: output }),
    init && t("page.with-init", { init: t(`init.${init}`) }),
    sharedBias && t("page.with-shared-bias"),
    frozen &&
      `${trained}` !== `${shared.trained}` &&
      t("page.with-trained", { count: trained.length, all: start.length }),
    moved && (few ? t("page.with-start", { start: point(few) }) : t("page.with-other-start")),
  ]);
}

/**
 * The members of a run that replace the experiment's, each with the control that lets a user drop it.
 * @type {Record<Member, {control: string, describe: (own: Own, shared: Model) => string}>}
 */
const members = {
  network: { control: "network", describe: describeNetwork },
  start: { control: "start", describe: ({ start }) => point(start) },
  seed: { control: "start", describe: ({ seed }) => `${seed}` },
  loss: { control: "stop", describe: ({ loss }) => t(`loss.${loss}`) },
  stop: { control: "stop", describe: describeStop },
};

/** @param {import("../lab/types.js").Params} values @param {Param[]} declared */
export const describeParams = (values, declared) =>
  listed(
    declared.map(({ name, kind, own }) => {
      const value = values[name];
      if (value === undefined) return false;
      const label = paramLabel({ name, own });
      if (kind === "switch") return value ? label : `${label} (${t("page.off")})`;
      if (kind === "choice") return `${label} (${t(`choice.${value}`)})`;
      return `${label} ${name === "batch" && value === 0 ? t("page.all") : formatNumber(Number(value), 6)}`;
    }),
  );

/**
 * One line on a card, with the button that undoes what it says.
 * @param {{name: string, text: string, undo?: false | {name: string, label: string, title: string, onClick: () => unknown}}} props
 */
function OwnLine({ name, text, undo }) {
  const { label, ...button } = undo || { label: "" };
  return html`<p class="own small" data-name=${name}>
    <span>${text}</span>${undo && html`<button type="button" class="link" aria-label="${label}: ${text}" ...${button}>${label}</button>`}
  </p>`;
}

/** The button that puts a run back with the others. @param {string} member @param {() => unknown} onClick */
const rejoining = (member, onClick) => ({
  name: `rejoin-${member}`,
  label: t("page.rejoin"),
  title: t("page.rejoin-help"),
  onClick,
});

/** @param {{run: number, member: Member}} props */
function OwnMember({ run, member }) {
  const lab = useLab();
  const { document, runs, models } = networkPlan(lab);
  const entry = document.runs[run];
  if (entry?.[member] == null) return null;
  const { control, describe } = members[member];
  const rejoin = () =>
    editRun(lab, run, (own) => {
      own[member] = undefined;
      if (member === "network" && !own.search) own.label = undefined; // it named that network: "tanh · Adam"
    });
  const way = drawnBy(entry.network);
  const init = (!entry.search && way !== drawnBy(document.network) && way) || undefined;
  const value = describe({ ...runs[run], seed: entry.seed, init }, models[0]);
  const undo = rejoining(member, rejoin);
  return html`<${OwnLine} name="own-${member}" text=${t(`page.own-${member}`, { value })} undo=${lab.allows(control) && undo} />`;
}

/** @param {{run: number}} props */
function Steering({ run }) {
  const lab = useLab();
  const entry = lab.plan.document.runs[run];
  const steering = (entry?.changes ?? []).filter(({ params }) => params).sort((a, b) => a.epoch - b.epoch);
  // Its room is kept, since the line would push the slider from under the hand that steers.
  if (steering.length === 0) return lab.mode === "steer" && html`<div class="own-room" />`;
  const params = Object.assign({}, ...steering.map((change) => change.params));
  const text = t(steering.length > 1 ? "page.steered-often" : "page.steered", {
    times: steering.length,
    epoch: formatCount(steering[steering.length - 1].epoch),
    value: describeParams(params, declaredParams(lab.plan.runs[run])),
  });
  const undo = {
    name: "clear-steering",
    label: t("page.clear"),
    title: t("page.clear-steering", { count: steering.length }),
    onClick: () => editRun(lab, run, clearSteering),
  };
  const allowed = lab.allows("params") || Object.keys(params).every((name) => lab.allows(name));
  return html`<${OwnLine} name="steering" text=${text} undo=${allowed && undo} />`;
}

/** How a run searched for its start, and what it paid. @param {{run: number, search: Required<Go.experiment.Search>}} props */
export function SearchNote({ run, search }) {
  const { generations, params } = search;
  const lab = useLab();
  useExtras("cost");
  const cost = useFrame().runs[run]?.history.cost?.[0];
  const shown = (searcher(search)?.params ?? []).filter(
    (param) => param.name !== "population" && (param.primary || params[param.name] !== param.default),
  );
  const settings = describeParams(params, shown);
  const facts = {
    generations,
    settings,
    population: params.population,
    cost: cost === undefined ? "…" : formatCount(cost),
  };
  const undo = rejoining("search", () => setSearch(lab, run));
  return html`<${OwnLine} name="search-note" text=${t("genetic.searched", facts)} undo=${lab.allows("params") && undo} />`;
}

/** How many of its weights the data determine, under Bayesian regularisation. @param {{run: number}} props */
export function EffectiveWeights({ run }) {
  useExtras("gauge");
  const count = useLab().plan.runs[run]?.trained.length;
  const gamma = useFrame().runs[run]?.gauge;
  return html`<${OwnLine} name="effective-weights" text=${t("gauges.effectiveOf", { gamma: gamma === undefined ? "…" : gamma.toFixed(1), count })} />`;
}

/** @param {{run: number, altered: Param[]}} props `altered` are the parameters out of sight that are not at their defaults */
export function OwnSettings({ run, altered }) {
  const { plan, mode } = useLab();
  const entry = plan.document.runs[run];
  const own = /** @type {Member[]} */ (Object.keys(members)).filter((member) => entry?.[member] != null);
  if (!entry || (own.length === 0 && altered.length === 0 && !entry.changes && mode !== "steer")) return null;
  return html`<div class="own-settings">
    ${own.map((member) => html`<${OwnMember} key=${member} run=${run} member=${member} />`)}
    ${altered.length > 0 && html`<${OwnLine} name="own-params" text=${t("page.own-params", { value: describeParams(entry.params, altered) })} />`}
    <${Steering} run=${run} />
  </div>`;
}
