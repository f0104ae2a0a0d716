import { findAlgorithm, html, Icon, Lazy, Menu, RunMark, runName, Select, styleOf, t, useLab } from "../kit.js";
import { useMore } from "../lab/folds.js";
import { algorithmsFor, setAlgorithm } from "../lab/runs.js";
import { Outcome } from "./outcome.js";
import { describeParams, EffectiveWeights, OwnSettings, SearchNote } from "./own.js";
import { Params, useParams } from "./param.js";

export const schedule = { load: () => import("./schedule.js") };
const moreMenu = { load: () => import("./more.js") };
const ruleEditor = { load: () => import("./rule/editor.js"), style: "static/js/cards/rule/style.css", allWords: true };

/** The lines of a rule that show at once, with one to spare. @param {string} rule */
const linesOf = (rule) => Math.min(rule.split("\n").length + 1, 5);

/** @param {{run: number}} props */
export function Card({ run }) {
  const lab = useLab();
  const more = useMore().open;
  const { open, folded } = useParams(run);
  const settled = lab.plan.document.runs[run];
  const algorithm = settled && findAlgorithm(settled.algorithm);
  if (!algorithm) return null;
  const name = runName(lab, run);
  const chosen = lab.chosen === run && lab.plan.runs.length > 1;
  const altered = folded.filter((param) => settled.params[param.name] !== param.default);
  const resting = open.length > 0 ? [] : folded.filter((param) => param.primary && !altered.includes(param));
  const mark = html`<${RunMark} run=${run} />`;
  const options = algorithmsFor(lab, run).map((other) => ({
    value: other.name,
    label: [t(`algorithm.${other.name}`), other.matlab].filter(Boolean).join(" · "),
    group: t(`family.${other.family}`),
  }));
  /** @param {any} event */
  const choose = ({ target }) => target.closest("button, input, select, textarea, .menu") || lab.choose(run);

  /** Snapping would pull a card that is tabbed into back out of view. @param {any} event */
  const reveal = ({ target, currentTarget }) =>
    target.matches(":focus-visible") && currentTarget.scrollIntoView({ block: "nearest", inline: "nearest" });

  return html`<section class="card ${chosen ? "chosen" : ""} ${settled.rule ? "written" : ""}" data-run=${run} aria-label=${name}
    style=${{ "--run": `var(--run-${styleOf(lab, run) % 8})` }} onClick=${choose} onFocusIn=${reveal}>
    <div class="card-head">
      ${
        more
          ? html`<button type="button" class="card-mark" name="choose" aria-pressed=${lab.chosen === run} onClick=${() => lab.choose(run)}
              aria-label=${t("page.choose-run", { name })} title=${t("page.choose-run", { name })}>${mark}</button>`
          : html`<span class="card-mark">${mark}</span>`
      }
      <span class="card-name ${lab.allows("algorithm") ? "choosable" : ""}">
        <h2>${name}</h2>
        ${
          lab.allows("algorithm") &&
          html`<${Select} name="algorithm" label=${t("page.algorithm")} value=${algorithm.name} options=${options}
            onChange=${(/** @type {string} */ next) => setAlgorithm(lab, run, next)} />`
        }
      </span>
      <span class="card-matlab muted small" title=${t("page.matlab")}>${algorithm.matlab}</span>
      ${!settled.rule && html`<span class="maths card-formula">${algorithm.formula}</span>`}
      ${
        (lab.allows("params") || lab.allows("runs") || (lab.allows("rule") && !settled.rule)) &&
        html`<${Menu} name="more" part=${moreMenu} class="icon-button ${altered.length > 0 ? "altered" : ""}" label=${html`<${Icon} name="more" />`}
          title=${t("page.more-settings", { name })}>
          ${(/** @type {() => void} */ close) => html`<${Lazy} part=${moreMenu} run=${run} onClose=${close} />`}
        <//>`
      }
    </div>
    <div class="card-settings">
      ${
        settled.rule &&
        html`<div class="rule" style=${{ "--lines": linesOf(settled.rule) }}><${Lazy} part=${ruleEditor} run=${run} /></div>`
      }
      <${OwnSettings} run=${run} altered=${altered} />
      <${Params} run=${run} params=${open} />
      ${resting.length > 0 && html`<p class="card-values muted">${describeParams(settled.params, resting)}</p>`}
      ${lab.plan.document.data?.parts && html`<${Lazy} part=${schedule} run=${run} />`}
      ${algorithm.traits.regularises && html`<${EffectiveWeights} run=${run} />`}
      ${settled.search && html`<${SearchNote} run=${run} search=${settled.search} />`}
    </div>
    <div class="card-foot outcome"><${Outcome} run=${run} /></div>
  </section>`;
}
