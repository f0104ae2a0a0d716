import { catalog, formatNumber, html, t } from "../../kit.js";
import { linkTo } from "./place.js";
import { progress } from "./progress.js";
import { Prose } from "./prose.js";
import { useReference } from "./source.js";

/** @param {{param: import("../../lab/types.js").Param}} props */
function Default({ param }) {
  const { name, symbol, kind, default: value } = param;
  const shown =
    kind === "switch"
      ? t(value ? "lessons.on" : "page.off")
      : kind === "choice"
        ? t(`choice.${value}`)
        : name === "batch" && value === 0
          ? t("page.all")
          : formatNumber(Number(value), 4);
  return html`<span>${t(`param.${name}`)} ${symbol && html`<span class="maths">${symbol}</span>`} <b>${shown}</b></span>`;
}

/** The algorithms of one family, from their own declarations. @param {{family: string}} props */
const Family = ({ family }) => html`<h3>${t(`family.${family}`)}</h3>
  <table class="algorithms">
    <thead><tr>${["algorithm", "rule", "defaults"].map((column) => html`<th>${t(`lessons.column.${column}`)}</th>`)}</tr></thead>
    <tbody>
      ${catalog.algorithms.map(
        (algorithm) =>
          algorithm.family === family &&
          html`<tr data-algorithm=${algorithm.name}>
            <td><b>${t(`algorithm.${algorithm.name}`)}</b><br /><code>${[algorithm.name, algorithm.matlab].filter(Boolean).join(" · ")}</code></td>
            <td class="maths">${algorithm.formula}</td>
            <td class="defaults">${algorithm.params?.map((param) => html`<${Default} param=${param} />`)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

function Algorithms() {
  const families = [...new Set(catalog.algorithms.map(({ family }) => family))];
  return html`<div class="prose">
    <h2>${t("lessons.algorithms")}</h2>
    <p>${t("lessons.algorithms-lead")}</p>
    ${families.map((family) => html`<${Family} family=${family} />`)}
  </div>`;
}

/** A page beside the lessons: the glossary, or backpropagation in code. @param {{name: "glossary" | "backprop"}} props */
export function Reference({ name }) {
  const { data, error } = useReference();
  const { last } = progress.value;
  return html`<div class="syllabus">
    <nav class="row syllabus-nav">
      <a class="button" href=${linkTo({})}>‹ ${t("lessons.all")}</a>
      ${last && html`<a class="button" href=${linkTo(last)}>${t("lessons.back-to-step")}</a>`}
    </nav>
    ${error && html`<p class="lesson-mark bad" role="alert">${error}</p>`}
    ${
      data &&
      html`<article class="reference">
        ${name === "backprop" ? html`<${Prose} html=${data.backprop} />` : html`<${Prose} html=${data.html} /><${Algorithms} />`}
      </article>`
    }
  </div>`;
}
