// Further inputs, computed from the given ones.
import { Checkbox, html, networkPlan, subscript, t, useLab, withNetwork } from "../kit.js";
import { fitNetwork } from "../lab/problem.js";
import { FormulaBox } from "./formula-box.js";

/** The usual features of the first two numeric inputs. @param {{categories?: string[]}[]} columns */
function usual(columns) {
  const [a, b] = columns.flatMap((column, i) => (column.categories ? [] : `x${i + 1}`));
  if (!a) return [];
  return b ? [`${a}*${b}`, `${a}^2`, `${b}^2`] : [`${a}^2`, `${a}^3`, `sin(pi*${a})`];
}

/** @param {string} formula */
const typeset = (formula) =>
  formula
    .replace(/\.([*/^])/g, "$1")
    .replaceAll("**", "^")
    .replace(/x(\d+)/g, (_, number) => `x${subscript(number)}`)
    .replace(/\^([23])(?![\d.])/g, (_, power) => (power === "2" ? "²" : "³"))
    .replace(/\bpi\b/g, "π")
    .replaceAll("*", "·");

export default function Features() {
  const lab = useLab();
  const { data, document } = networkPlan(lab);
  if (!data) return null;
  const features = document.data.features ?? [];

  /** @param {string} formula @param {boolean} on */
  const toggle = (formula, on, quiet = false) =>
    lab.edit(
      (draft) => {
        const { data } = withNetwork(draft);
        const others = (data.features ?? []).filter((other) => other !== formula);
        data.features = on ? [...others, formula] : others.length > 0 ? others : undefined;
        fitNetwork(draft);
      },
      { quiet },
    );
  const names = data.columns.slice(0, 12).map((column) => t(column.name));
  const renamed = names.some((name, i) => name !== `x${subscript(i + 1)}`);
  return html`<div class="row features">
      ${[...new Set([...usual(data.columns), ...features])].map(
        (formula) => html`<${Checkbox} key=${formula} name="feature" data-formula=${formula} label=${typeset(formula)}
          value=${features.includes(formula)} onChange=${(/** @type {boolean} */ on) => toggle(formula, on)} />`,
      )}
    </div>
    <${FormulaBox} name="own-feature" label=${t("features.own")} placeholder=${t("features.example")} value=""
      onCommit=${(/** @type {string} */ formula) => toggle(formula, true, true)} />
    ${renamed && html`<p class="small muted">${names.map((name, i) => `x${i + 1}: ${name}`).join(" · ")}</p>`}`;
}
