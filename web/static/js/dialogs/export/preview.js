import { html, t, useEffect, useRef, useState } from "../../kit.js";
import { explain } from "../../ui/requests.js";
import { make } from "./files.js";

/**
 * The figure as it will be saved, drawn by the same code, only smaller.
 * @param {{order: Go.api.ExportRequest, title: string}} props
 */
export function Preview({ order, title }) {
  const { figure, size, grey, lang, epoch } = order;
  const key = [figure, size, grey, lang, epoch].join();
  const [shown, setShown] = useState({ key: "", source: "", missing: "", error: "" });

  useEffect(() => {
    const asking = new AbortController();
    make({ ...order, format: "png", preview: true }, asking.signal).then(
      ({ address, missing = "" }) => setShown({ key, source: address, missing, error: "" }),
      (error) => asking.signal.aborted || setShown({ key, source: "", missing: "", error: explain(error) }),
    );
    return () => asking.abort();
  }, [key]);

  return html`<div class="export-preview" aria-busy=${shown.key !== key}>
    ${shown.source && html`<img src=${shown.source} alt=${t("export.preview", { title })} />`}
    ${!shown.source && html`<p class="notice" role="status">${(shown.key === key && shown.error) || t("export.drawing")}</p>`}
    ${shown.missing && html`<p class="badge warn" role="status">${t("export.missing", { characters: shown.missing })}</p>`}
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
