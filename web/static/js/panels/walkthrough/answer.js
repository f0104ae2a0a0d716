import { html, t, useState } from "../../kit.js";
import { mark } from "./mark.js";

/** @param {{step: Go.walkthrough.Step, onSettled: (right: boolean) => void}} props */
export function Answer({ step, onSettled }) {
  const [typed, setTyped] = useState("");
  const [marked, setMarked] = useState("");
  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    const verdict = mark(typed, step);
    setMarked(verdict);
    if (verdict === "right") onSettled(true);
  }
  return html`<form class="walkthrough-answer row" onSubmit=${check}>
    = <input type="text" name="answer" autocomplete="off" aria-label=${t("walkthrough.your-answer", { symbol: step.symbol })}
      value=${typed} onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setTyped(event.currentTarget.value)} />
    <button type="submit" class="button">${t("walkthrough.check")}</button>
    <button type="button" class="link" name="reveal" onClick=${() => onSettled(false)}>${t("walkthrough.reveal")}</button>
    <span role="status" data-mark=${marked}>${marked && t(`walkthrough.mark.${marked}`)}</span>
  </form>`;
}
