import { Fold, html, t, useLayoutEffect, useRef, useSignal, useState } from "../../kit.js";
import { finishRules } from "../../lab/rewrite-run.js";
import { readNumber } from "../../ui/read-number.js";
import { explain } from "../../ui/requests.js";
import { keepWork, workOn } from "./progress.js";
import { Prose } from "./prose.js";
import { checkAttempt } from "./source.js";

/**
 * Sends the lab's experiment to be rerun, and says how it did.
 * @param {{page: Go.lesson.Page, lab: import("../../lab/store.js").LabStore, onPassed?: () => void,
 *   send?: typeof checkAttempt}} props `send` has it marked elsewhere, such as in a room
 */
export function Check({ page, lab, onPassed, send = checkAttempt }) {
  useSignal(lab.changed);
  const [typed, setTyped] = useState(() => workOn(page).entry ?? "");
  const [busy, setBusy] = useState(false);
  const [mark, setMark] = useState(/** @type {Partial<Go.lesson.Mark> & {of?: string, error?: string}} */ ({}));
  const { asksNumber, hint } = page.exercise ?? {};
  const status = useRef(/** @type {HTMLElement | null} */ (null));
  // The button may be the last thing on a phone's screen.
  useLayoutEffect(() => void (mark.of && status.current?.scrollIntoView({ block: "nearest" })), [mark]);
  const attempt = () => JSON.stringify([{ ...lab.experiment, view: undefined }, typed]);

  /** @param {Event} event */
  async function check(event) {
    event.preventDefault();
    if (busy) return;
    let of = attempt();
    const { value: entry, readings } = readNumber(typed);
    if (asksNumber && readings)
      return setMark({
        of,
        error: t("controls.ambiguous", { label: t("lessons.your-answer"), text: typed, ...readings }),
      });
    if (asksNumber && !Number.isFinite(entry)) return setMark({ of, error: t("lessons.not-a-number") });
    setBusy(true);
    try {
      await finishRules(lab);
      of = attempt();
      const answer = await send(page, { experiment: lab.experiment, entry: asksNumber ? entry : undefined });
      setMark({ of, ...answer });
      if (answer.passed) onPassed?.();
    } catch (error) {
      setMark({ of, error: explain(error) });
    }
    setBusy(false);
  }

  /** @param {any} event */
  function type({ target }) {
    setTyped(target.value);
    keepWork(page, { entry: target.value });
  }

  const shown = mark.of === attempt() ? mark : {};
  return html`<div class="lesson-check">
    <form class="row" onSubmit=${check}>
      ${
        asksNumber &&
        html`<input type="text" name="entry" autocomplete="off" aria-label=${t("lessons.your-answer")} placeholder=${t("lessons.your-answer")}
          value=${typed} onInput=${type} />`
      }
      <button class="button primary" name="check" aria-busy=${busy}>${t(busy ? "lessons.checking" : "lessons.check")}</button>
    </form>
    <div role="status" ref=${status}>
      ${shown.error && html`<p class="lesson-mark bad">${shown.error}</p>`}
      ${
        shown.passed !== undefined &&
        html`<div class="lesson-mark ${shown.passed ? "good" : "warn"}" data-passed=${shown.passed}>
          <b>${t(shown.passed ? "lessons.passed" : "lessons.not-yet")}</b><${Prose} html=${shown.result} />
        </div>`
      }
    </div>
    ${hint && html`<${Fold} name="hint" title=${t("lesson.part.hint")}><${Prose} html=${hint} /><//>`}
  </div>`;
}
