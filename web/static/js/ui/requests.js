// What the dialogs ask of the server, and the button that chooses a file.
import { fetchJSON } from "../base/api.js";
import { html, useEffect, useRef, useState } from "../base/preact.js";
import { t } from "../base/words.js";

/** @param {string} path @param {unknown} value */
export const postJSON = (path, value) => fetchJSON(path, { method: "POST", body: JSON.stringify(value) });

/** An error in words. fetch throws a TypeError when the server cannot be reached. @param {any} error */
export const explain = (error) => (error instanceof TypeError ? t("data.unreachable") : `${error.message}`);

/**
 * Asks again whenever `deps` change. The last answer stays while the next is on its way.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T> | null} ask
 * @param {unknown[]} deps
 */
export function useAnswer(ask, deps) {
  const [state, setState] = useState({ answer: /** @type {T | null} */ (null), error: "", busy: true });
  useEffect(() => {
    const asking = new AbortController();
    /** @param {T | null} answer @param {string} error */
    const settle = (answer, error) => asking.signal.aborted || setState({ answer, error, busy: false });
    setState((old) => ({ ...old, busy: true }));
    Promise.resolve(ask(asking.signal)).then(
      (answer) => settle(answer, ""),
      (error) => settle(null, explain(error)),
    );
    return () => asking.abort();
  }, deps);
  return state;
}

/** @param {{label: string, name: string, onFile: (file: File) => void, primary?: boolean}} props */
export function FileButton({ label, name, onFile, primary }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {any} event */
  function chosen({ target }) {
    if (target.files[0]) onFile(target.files[0]);
    target.value = ""; // so that the same file can be chosen again, once corrected
  }
  return html`<button type="button" class="button ${primary ? "primary" : ""}" onClick=${() => input.current?.click()}>${label}</button>
    <input ref=${input} type="file" name=${name} hidden onChange=${chosen} />`;
}

/** @param {{children: import("../base/preact.js").Children}} props */
export const Trouble = ({ children }) => html`<div class="data-trouble warn" role="alert">${children}</div>`;
