import { explain } from "../data/requests.js";
import { html, t, useEffect, useState } from "../kit.js";
import { make } from "./files.js";

/**
 * The figure as it will be saved, drawn by the same code, only smaller.
 * @param {{order: import("./files.js").Order, title: string}} props
 */
export function Preview({ order, title }) {
  const { figure, size, grey, lang, epoch } = order;
  const key = [figure, size, grey, lang, epoch].join();
  const [shown, setShown] = useState({ key: "", source: "", missing: "", error: "" });

  useEffect(() => {
    const asking = new AbortController();
    make({ ...order, format: "png", preview: true }, asking.signal).then(
      ({ blob, missing }) => setShown({ key, source: URL.createObjectURL(blob), missing, error: "" }),
      (error) => asking.signal.aborted || setShown({ key, source: "", missing: "", error: explain(error) }),
    );
    return () => asking.abort();
  }, [key]);
  useEffect(() => () => URL.revokeObjectURL(shown.source), [shown.source]);

  return html`<div class="export-preview" aria-busy=${shown.key !== key}>
    ${shown.source && html`<img src=${shown.source} alt=${t("export.preview", { title })} />`}
    ${!shown.source && html`<p class="notice" role="status">${(shown.key === key && shown.error) || t("export.drawing")}</p>`}
    ${shown.missing && html`<p class="badge warn" role="status">${t("export.missing", { characters: shown.missing })}</p>`}
  </div>`;
}
