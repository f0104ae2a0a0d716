import { isRacing, tryRemedy } from "../diagnosis/remedy.js";
import { html, Lazy, Menu, t, useLab } from "../kit.js";
import { goTo } from "../lab/keys.js";
import { toneOf, useVerdicts } from "../lab/verdict.js";
import { PlainOutcome } from "./card.js";

const evidence = { load: () => import("./evidence.js") };

/**
 * What the verdict invites: to go back to the best epoch, or to try the remedy.
 * @param {import("../lab/store.js").LabStore} lab @param {number} run @param {import("../lab/verdict.js").Verdict} verdict
 * @returns {((look: string) => import("../base/preact.js").Children) | undefined} what makes its button
 */
function nextMove(lab, run, { best, remedy }) {
  if (best !== undefined && !lab.readOnly)
    return (look) => html`<button type="button" class=${look} name="best" title=${t("diagnosis.toBest.about")}
      onClick=${() => goTo(lab, best)}><span>${t("diagnosis.toBest", { epoch: best })}</span></button>`;
  if (remedy && lab.allows("runs") && !isRacing(lab, run, remedy))
    return (
      look,
    ) => html`<button type="button" class=${look} name="remedy" title=${t("diagnosis.asNewRun", { remedy: remedy.label })}
      onClick=${() => tryRemedy(lab, run, remedy)}><span>${t(remedy.label)}</span></button>`;
}

/** A run's verdict on its card. @param {{run: number}} props */
export default function Outcome({ run }) {
  const lab = useLab();
  const verdict = useVerdicts()[run];
  const next = verdict && nextMove(lab, run, verdict);
  // The menu stays in place between verdicts, so that an open one is not closed by a slider or a step.
  return html`<div class="verdict ${lab.playing && !lab.frame.ended ? "moving" : ""}" data-kind=${verdict?.kind}>
    ${
      verdict
        ? html`<span class="badge ${toneOf(verdict)}">${t(verdict.title)}</span>
          <p title=${t(verdict.sentence)}>${t(verdict.sentence)}</p>`
        : html`<${PlainOutcome} run=${run} />`
    }
    <span class="verdict-actions small">
      <${Menu} name="evidence" label=${t("diagnosis.why")}>
        ${() => html`<${Lazy} part=${evidence} run=${run} />${next && html`<p>${next("button")}</p>`}`}
      <//>
      ${next?.("link")}
    </span>
  </div>`;
}
