import { html, t } from "../../kit.js";
import { Prose } from "./prose.js";

/**
 * A prediction. Once `revealed` it marks the right choice; with `counts` it shows how a class voted.
 * @param {{question: Go.lesson.Question, chosen?: number, onChoose?: (choice: number) => void,
 *   revealed?: boolean, counts?: number[], disabled?: boolean}} props
 */
export function Question({ question, chosen, onChoose, revealed, counts, disabled }) {
  const votes = counts?.reduce((sum, count) => sum + count, 0) || 1;
  /** @param {string} choice @param {number} i */
  function option(choice, i) {
    const verdict = revealed && (i === question.answer ? "right" : i === chosen ? "wrong" : "other");
    return html`<button type="button" class="choice" data-choice=${i} data-verdict=${verdict} aria-pressed=${i === chosen}
      disabled=${disabled || revealed || !onChoose} style=${{ "--votes": (counts?.[i] ?? 0) / votes }} onClick=${() => onChoose?.(i)}>
      <span class="choice-mark" aria-hidden="true">${verdict === "right" ? "✓" : verdict === "wrong" ? "✕" : String.fromCharCode(65 + i)}</span>
      <${Prose} as="span" html=${choice} />
      ${verdict === "right" && html`<span class="visually-hidden">${t("lessons.right-answer")}</span>`}
      ${counts && html`<b class="choice-count">${counts[i] ?? 0}</b>`}
    </button>`;
  }
  return html`<div class="question">
    <${Prose} html=${question.prompt} />
    <div class="choices" role="group" aria-label=${t("lesson.part.predict")}>${question.choices.map(option)}</div>
  </div>`;
}
