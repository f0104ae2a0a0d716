import { Dialog, html, t, useLab, useState } from "../../kit.js";
import { isExperimentFile, openExperiment } from "../../lab/files.js";
import { editPoints, withPainting } from "../../panels/output/paint-tools.js";
import { FileButton, Trouble, useAnswer } from "../../ui/requests.js";
import { FormulaForm } from "./formula.js";
import { Preview } from "./preview.js";

/**
 * Where a user's own data comes in: a table, an experiment file, a drawing or a formula.
 * @param {{file?: File, onClose: () => void}} props
 */
export default function DataDialog({ file, onClose }) {
  const lab = useLab();
  const { answer: table, error } = useAnswer(async () => {
    if (!file || !(await isExperimentFile(file))) return file;
    await openExperiment(lab, file);
    onClose();
  }, [file]);
  /** @param {File} chosen */
  const openFile = (chosen) => lab.open("data", { file: chosen });
  if (table) return html`<${Preview} key=${table} file=${table} onFile=${openFile} onClose=${onClose} />`;

  /** @param {"boundary" | "curve"} kind */
  async function paint(kind) {
    await withPainting(({ startPainting }) => startPainting(lab, kind));
    onClose();
  }
  const { data, output } = lab.plan;
  const editable = data && output?.dimensions === (data.classes ? 2 : 1);
  const edit = () => editPoints(lab).then(onClose);
  return html`<${Dialog} title=${t("data.title")} class="form-dialog" onClose=${onClose}>
    ${error && html`<${Trouble}>${error}<//>`}
    <div class="data-zone">
      <${FileButton} primary name="table" label=${t("data.choose")} onFile=${openFile} />
      <p>${t("data.drop")}</p>
      <p class="muted small">${t("data.formats")}</p>
    </div>
    <${Cells} onFile=${openFile} />
    <h3>${t("data.draw")}</h3>
    <div class="row">
      <button type="button" class="button" name="paint" onClick=${() => paint("boundary")}>${t("data.paint")}</button>
      <button type="button" class="button" name="curve" onClick=${() => paint("curve")}>${t("data.curve")}</button>
      ${editable && html`<button type="button" class="button" name="edit-present" onClick=${edit}>${t("data.edit-present")}</button>`}
    </div>
    <h3>${t("data.formula")}</h3>
    <${FormulaForm} onDone=${onClose} />
  <//>`;
}

/** A box for cells, since a phone can paste only into one. @param {{onFile: (file: File) => void}} props */
function Cells({ onFile }) {
  const [text, setText] = useState("");
  /** @param {InputEvent & {target: HTMLTextAreaElement}} event */
  function typed({ target, inputType }) {
    setText(target.value);
    if (inputType === "insertFromPaste" && /\n./.test(target.value)) onFile(new File([target.value], ""));
  }
  return html`<div class="input-line">
    <textarea name="cells" rows=${text ? 5 : 1} aria-label=${t("data.cells")} placeholder=${t("data.cells")}
      spellcheck=${false} value=${text} onInput=${typed} />
    ${text && html`<button type="button" class="button" name="read" onClick=${() => onFile(new File([text], ""))}>${t("data.read")}</button>`}
  </div>`;
}
