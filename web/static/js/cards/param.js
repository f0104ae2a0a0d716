import {
  Checkbox,
  declaredParams,
  Field,
  html,
  paramLabel,
  Select,
  Slider,
  t,
  useFrame,
  useLab,
  useSignal,
} from "../kit.js";
import { useMore } from "../lab/folds.js";
import { paramsOf, setParams } from "../lab/runs.js";

/** @typedef {import("../lab/types.js").Params[string]} Value */

/**
 * The control for one parameter, made from the algorithm's declaration of it.
 * @param {{param: import("../lab/types.js").Param, value: Value, onChange: (value: Value) => void, disabled?: boolean,
 *   samples?: number}} props `samples` is the size of the training set, past which a batch means nothing
 */
export function ParamControl({ param, samples, ...control }) {
  const { name, kind, symbol, slider, log } = param;
  const label = [paramLabel(param), symbol].filter(Boolean).join(" ");
  const shared = { name, label, ...control };
  if (kind === "switch") return html`<${Checkbox} ...${shared} />`;
  if (kind === "choice") {
    const options = param.choices?.map((value) => ({ value, label: t(`choice.${value}`) }));
    return html`<${Field} label=${label}><${Select} ...${shared} options=${options} /><//>`;
  }
  const batch = name === "batch";
  const zero = batch ? t("page.all") : log && param.default === 0 ? t("page.off") : undefined;
  const max = batch && samples ? Math.max(2, Math.min(slider[1], samples - 1)) : slider[1];
  return html`<${Slider} ...${shared} min=${slider[0]} max=${max} log=${log} whole=${kind === "whole"} digits=${6}
    limits=${[param.min, param.max]} zero=${zero} zeroLast=${batch} />`;
}

/** Parameters whose sliders wait for "More controls", since their defaults nearly always do. */
const minor = ["batch", "increase", "decrease", "beta1"];

/** A run's parameters, as those on the card and those under its ⋯. @param {number} run */
export function useParams(run) {
  const lab = useLab();
  const more = useMore().open;
  if (!lab.plan.runs[run]) return { open: [], folded: [] };
  const { document } = lab.plan;
  const declared = declaredParams(lab.plan.runs[run]);
  const params = declared.filter(({ needsData }) => !(needsData && document.function));
  const named = params.filter(({ name, own }) => lab.shows(name) || (own && lab.shows("rule")));
  if (!lab.shows("params")) return { open: named, folded: [] };
  const main = params.filter(({ name, primary, own }) => primary && (more || own || !minor.includes(name)));
  const open = params.filter(
    (param) => main.includes(param) || (named.length < params.length && named.includes(param)),
  );
  return { open, folded: params.filter((param) => !open.includes(param)) };
}

/** @param {{run: number, params: import("../lab/types.js").Param[]}} props */
export function Params({ run, params }) {
  const lab = useLab();
  useSignal(lab.slid);
  // Only a steered run's sliders depend on the epoch.
  useFrame(Boolean(lab.plan.document.runs[run]?.changes));
  if (run >= lab.plan.runs.length) return null;
  const values = paramsOf(lab, run);
  const controls = params.map(
    (param) => html`<${ParamControl} key=${param.name} param=${param} value=${values[param.name] ?? param.default}
      samples=${lab.plan.data?.counts[0]} disabled=${lab.readOnly}
      onChange=${(/** @type {Value} */ value) => lab.slide(() => setParams(lab, run, { [param.name]: value }))} />`,
  );
  return html`<div class="params">${controls}</div>`;
}
