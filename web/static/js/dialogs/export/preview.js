// Asks the server for figures, and shows them; docs/api.md describes the route.
import { refused, request } from "../../base/api.js";
import { html, language, t, useEffect, useRef } from "../../kit.js";
import { useAnswer } from "../../ui/requests.js";

/** Milliseconds without a key, after which a typed title is drawn. */
const typingPause = 500;

/**
 * The answer is lines of JSON, each with the progress so far; the last says where the file waits.
 * @param {Go.api.ExportRequest} order
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Go.api.Download>}
 */
export async function make(order, signal, onProgress) {
  const body = JSON.stringify({ ...order, progress: true });
  const response = await request(`api/export?hold&lang=${language}`, { method: "POST", body, signal });
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const text of lines) {
      /** @type {Go.api.Refusal | Go.api.Download | Go.api.Progress} */
      const line = JSON.parse(text);
      if ("error" in line) throw refused(line);
      if ("address" in line) return line;
      onProgress?.(line.progress);
    }
  }
  throw new TypeError("the answer is cut short");
}

/**
 * The figure as it will be saved, drawn by the same code, only smaller.
 * @param {{order: Go.api.ExportRequest, title: string, onAxes: (axes: {figure: string, names: string[]}) => void}} props
 */
export function Preview({ order, title, onAxes }) {
  const { figure, size, grey, lang, epoch } = order;
  const labels = order.labels?.[figure];
  const { answer, error, busy } = useAnswer(
    async (signal) => {
      if (labels) await new Promise((resolve) => setTimeout(resolve, typingPause));
      if (signal.aborted) throw signal.reason;
      const file = await make({ ...order, format: "png", preview: true }, signal);
      if (!signal.aborted) onAxes({ figure, names: file.axes ?? [] });
      return file;
    },
    [figure, size, grey, lang, epoch, labels],
  );
  return html`<div class="export-preview" aria-busy=${busy}>
    ${answer && html`<img src=${answer.address} alt=${t("export.preview", { title })} />`}
    ${!answer && html`<p class="notice" role="status">${(!busy && error) || t("export.drawing")}</p>`}
    ${answer?.missing && html`<p class="badge warn" role="status">${t("export.missing", { characters: answer.missing })}</p>`}
  </div>`;
}

/**
 * The file itself in the preview's place, for a web view that cannot download but saves a picture that is pressed.
 * @param {{file: Go.api.Download, title: string}} props
 */
export function Picture({ file, title }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [file]);
  return html`<div ref=${box} class="export-preview" data-name="picture">
    <img src=${file.address} alt=${title} />
    <p role="status">${t("export.press")}</p>
  </div>`;
}
