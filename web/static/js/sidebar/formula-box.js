import { html, t, useLayoutEffect, useRef, useState } from "../kit.js";

/** @typedef {import("../base/words.js").Message} Message */

/** A refusal, with the place of a mistake marked in the formula. @param {{refusal: Message}} props */
export function Mistake({ refusal }) {
  const why = refusal.screen ?? refusal;
  if (why.id !== "formula.mistake") return html`<p class="mistake small" role="alert">${t(why)}</p>`;
  const { marked, position, why: reason } = why.args ?? {};
  const [letters, at] = [[...`${marked}`], Number(position) - 1];
  return html`<p class="mistake small" role="alert">
    <code>${letters.slice(0, at).join("")}<mark>${letters[at + 1] ?? "\u00a0"}</mark>${letters.slice(at + 2).join("")}</code>
    ${t("typed.mistake", { position, why: reason })}
  </p>`;
}

/**
 * A box for a formula. Enter or leaving it commits and Escape goes back; what is refused stays, to be put right.
 * @param {{name: string, label: string, value: string, placeholder?: string, rows?: number,
 *   onCommit: (text: string) => Promise<Message | null | undefined>}} props
 */
export function FormulaBox({ label, value, onCommit, rows = 1, ...rest }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [refusal, setRefusal] = useState(/** @type {Message | null} */ (null));
  const sent = useRef(/** @type {string | null} */ (null));
  function reset() {
    sent.current = null;
    setTyped(null);
    setRefusal(null);
  }
  useLayoutEffect(() => {
    if (value !== sent.current) reset();
  }, [value]);

  /** @param {HTMLTextAreaElement} box */
  async function commit(box) {
    const text = box.value.trim();
    if (text === value) return reset();
    if (text === sent.current) return;
    sent.current = text;
    const refused = await onCommit(text);
    if (refused) setRefusal(refused);
    else if (box.value.trim() === text) reset();
  }
  /** @param {any} event */
  function press(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") reset();
    if (event.key !== "Enter") return;
    event.preventDefault();
    commit(event.target);
  }
  return html`<textarea class="formula-box" rows=${rows} aria-label=${label} aria-invalid=${Boolean(refusal)} value=${typed ?? value}
      autocomplete="off" autocapitalize="off" spellcheck=${false} enterkeyhint="done" onKeyDown=${press} ...${rest}
      onInput=${(/** @type {any} */ event) => setTyped(event.target.value)} onBlur=${(/** @type {any} */ event) => commit(event.target)} />
    ${refusal && html`<${Mistake} refusal=${refusal} />`}`;
}
