// What changes a run's numbers besides its sliders: settings of its own, and steering.
import { findAlgorithm, formatCount, formatNumber, html, t, useLab } from "../kit.js";
import { clearSteering, fitRuns } from "../lab/problem.js";
import { editRun } from "../lab/run-list.js";
import { shapeName } from "../lab/weights.js";

/**
 * @typedef {import("../lab/types.js").Param} Param
 * @typedef {Record<string, any>} Model a run of the plan, or the experiment's own model
 */

/** @param {unknown[]} parts those that are false are left out */
const listed = (parts) => parts.filter(Boolean).join(t("page.list-separator"));

/** @param {number[]} values */
function point(values) {
  const text = values.map((value) => formatNumber(value)).join(", ");
  return values.length > 1 ? `(${text})` : text;
}

/** Its sizes and activations, and whatever else sets it apart from the shared one. @param {Model} own @param {Model} shared */
function describeNetwork({ shape, start, trained, sharedBias }, shared) {
  /** @param {Model["shape"]} of @returns {string[]} */
  const activations = (of) => of.layers.map((/** @type {any} */ layer) => t(`activation.${layer.activation}`));
  const hidden = activations(shape);
  const output = hidden.pop();
  const alike =
    shapeName(shape) === shapeName(shared.shape) && `${activations(shape)}` === `${activations(shared.shape)}`;
  const moved = alike && `${start}` !== `${shared.start}`;
  const few = trained.length <= 3 && trained.map((/** @type {number} */ position) => start[position]);
  const frozen = trained.length < start.length || shared.trained.length < shared.start.length;
  return listed([
    `${shapeName(shape)} ${[...new Set(hidden)].join("/")}`.trim(),
    output !== activations(shared.shape).pop() && t("page.with-output", { activation: output }),
    sharedBias && t("page.with-shared-bias"),
    frozen &&
      `${trained}` !== `${shared.trained}` &&
      t("page.with-trained", { count: trained.length, all: start.length }),
    moved && (few ? t("page.with-start", { start: point(few) }) : t("page.with-other-start")),
  ]);
}

/** @param {Model} own */
const describeStop = ({ stop: { epochs, goal, patience }, shape }) =>
  listed([
    t("page.with-epochs", { count: epochs, epochs: formatCount(epochs) }),
    (shape ? goal > 0 : typeof goal === "number") && t("page.with-goal", { goal: formatNumber(goal, 6) }),
    patience > 0 && t("page.with-patience", { patience }),
  ]);

/**
 * The members of a run that replace the experiment's, each with the control that lets a user drop it.
 * @type {Record<string, {control: string, describe: (own: Model, shared: Model) => string}>}
 */
const members = {
  network: { control: "network", describe: describeNetwork },
  start: { control: "start", describe: ({ start }) => point(start) },
  seed: { control: "start", describe: ({ seed }) => `${seed}` },
  loss: { control: "stop", describe: ({ loss }) => t(`loss.${loss}`) },
  stop: { control: "stop", describe: describeStop },
};

/** @param {Record<string, any>} values @param {Param[]} declared */
const describeParams = (values, declared) =>
  listed(
    declared.map(({ name, kind }) => {
      const value = values[name];
      if (value === undefined) return false;
      const label = t(`param.${name}`);
      if (kind === "switch") return value ? label : `${label} (${t("page.off")})`;
      if (kind === "choice") return `${label} (${t(`choice.${value}`)})`;
      return `${label} ${name === "batch" && value === 0 ? t("page.all") : formatNumber(value, 6)}`;
    }),
  );

/**
 * One line on a card, with the button that undoes what it says.
 * @param {{name: string, text: string, undo?: false | {name: string, label: string, title: string, onClick: () => unknown}}} props
 */
export function OwnLine({ name, text, undo }) {
  const { label, ...button } = undo || { label: "" };
  return html`<p class="own small" data-name=${name}>
    <span>${text}</span>${undo && html`<button type="button" class="link" aria-label="${label}: ${text}" ...${button}>${label}</button>`}
  </p>`;
}

/** @param {{run: number, member: string}} props */
function OwnMember({ run, member }) {
  const lab = useLab();
  const { document, runs, models } = lab.plan;
  const entry = document.runs[run];
  if (entry?.[member] == null) return null;
  const { control, describe } = members[member];
  const rejoin = () =>
    editRun(lab, run, (own, draft) => {
      own[member] = undefined;
      if (member === "network") own.label = undefined; // it named that network: "tanh · Adam"
      fitRuns(draft);
    });
  const value = describe({ ...runs[run], seed: entry.seed }, models[0]);
  const undo = { name: `rejoin-${member}`, label: t("page.rejoin"), title: t("page.rejoin-help"), onClick: rejoin };
  return html`<${OwnLine} name="own-${member}" text=${t(`page.own-${member}`, { value })} undo=${lab.allows(control) && undo} />`;
}

/** @param {{run: number}} props */
function Steering({ run }) {
  const lab = useLab();
  const entry = lab.plan.document.runs[run];
  const steering = (entry?.changes ?? []).filter(({ params }) => params).sort((a, b) => a.epoch - b.epoch);
  if (steering.length === 0) return null;
  const params = Object.assign({}, ...steering.map((change) => change.params));
  const text = t(steering.length > 1 ? "page.steered-often" : "page.steered", {
    times: steering.length,
    epoch: formatCount(steering[steering.length - 1].epoch),
    value: describeParams(params, findAlgorithm(entry.algorithm)?.params ?? []),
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

/** @param {{run: number, altered: Param[]}} props `altered` are the parameters out of sight that are not at their defaults */
export default function OwnSettings({ run, altered }) {
  const { params = {} } = useLab().plan.document.runs[run] ?? {};
  return html`<div class="own-settings">
    ${Object.keys(members).map((member) => html`<${OwnMember} key=${member} run=${run} member=${member} />`)}
    ${altered.length > 0 && html`<${OwnLine} name="own-params" text=${t("page.own-params", { value: describeParams(params, altered) })} />`}
    <${Steering} run=${run} />
  </div>`;
}
