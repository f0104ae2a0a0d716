import { Checkbox, Field, html, Select, Slider, t } from "../kit.js";

/**
 * The control for one parameter, made from the algorithm's declaration of it.
 * @param {{param: import("../lab/types.js").Param, value: any, onChange: (value: any) => void, disabled?: boolean,
 *   samples?: number}} props `samples` is the size of the training set, past which a batch means nothing
 */
export function ParamControl({ param, samples, ...control }) {
  const { name, kind, symbol, slider, log } = param;
  const label = [t(`param.${name}`), symbol].filter(Boolean).join(" ");
  const shared = { name, label, ...control };
  if (kind === "switch") return html`<${Checkbox} ...${shared} />`;
  if (kind === "choice") {
    const options = param.choices.map((/** @type {string} */ value) => ({ value, label: t(`choice.${value}`) }));
    return html`<${Field} label=${label}><${Select} ...${shared} options=${options} /><//>`;
  }
  const batch = name === "batch";
  const zero = batch ? t("page.all") : log && param.default === 0 ? t("page.off") : undefined;
  const max = batch && samples ? Math.max(2, Math.min(slider[1], samples - 1)) : slider[1];
  return html`<${Slider} ...${shared} min=${slider[0]} max=${max} log=${log} whole=${kind === "whole"} digits=${6}
    limits=${[param.min, param.max]} zero=${zero} zeroLast=${batch} />`;
}
