// What the dialogs ask of the server, and the button that chooses a file.
import { fetchJSON, takeHome } from "../base/api.js";
import { html, useEffect, useMemo, useRef, useState } from "../base/preact.js";
import { t } from "../base/words.js";

/** @param {string} path @param {unknown} value */
export const postJSON = (path, value) => fetchJSON(path, { method: "POST", body: JSON.stringify(value) });

/** Saves a file from its address, as any link would: web views such as WeChat's cannot save a blob. @param {Go.api.Download} file */
export function download({ address, name }) {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

/** What the browser's errors mean to a user, by their names. A SyntaxError is an answer cut short. @type {Record<string, string>} */
const meanings = {
  ...(takeHome ? {} : { TypeError: "data.unreachable", SyntaxError: "data.unreachable" }),
  NotReadableError: "request.file-changed",
  NotFoundError: "request.file-changed",
  QuotaExceededError: "request.too-large",
};

/** An error in words. A plain Error holds a sentence of ours; any other is the browser's, and is not quoted. @param {any} error */
export const explain = (error) =>
  error?.name === "Error" ? `${error.message}` : t(meanings[error?.name] ?? "request.failed");

/**
 * Asks again whenever `deps` change. The last answer stays while the next is on its way.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T> | null} ask
 * @param {unknown[]} deps
 */
export function useAnswer(ask, deps) {
  const question = useMemo(() => ({}), deps);
  const [last, setLast] = useState({ answer: /** @type {T | null} */ (null), error: "", question: {} });
  useEffect(() => {
    const asking = new AbortController();
    /** @param {T | null} answer @param {string} error */
    const settle = (answer, error) => asking.signal.aborted || setLast({ answer, error, question });
    Promise.resolve(ask(asking.signal)).then(
      (answer) => settle(answer, ""),
      (error) => settle(null, explain(error)),
    );
    return () => asking.abort();
  }, [question]);
  return { answer: last.answer, error: last.error, busy: last.question !== question };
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
export const Trouble = ({ children }) => html`<div class="refusal warn" role="alert">${children}</div>`;
