import { useLab, useLayoutEffect } from "../../kit.js";

/** Takes a file dropped, or cells pasted, anywhere on the page. */
export default function Drop() {
  const lab = useLab();
  useLayoutEffect(() => {
    /** @param {Event} event @param {File | undefined} file */
    function openFile(event, file) {
      if (!file) return;
      event.preventDefault();
      lab.open(lab.dialog?.name === "predict" ? "predict" : "data", { file });
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("dragover", (e) => e.dataTransfer?.types.includes("Files") && e.preventDefault(), options);
    addEventListener("drop", (e) => openFile(e, e.dataTransfer?.files[0]), options);
    document.addEventListener(
      "paste",
      (e) => {
        if (e.target instanceof Element && e.target.matches("textarea, [type=text]")) return;
        // A spreadsheet also puts a picture of the cells on the clipboard, so text comes first.
        const text = e.clipboardData?.getData("text/plain") ?? "";
        openFile(e, /\n./.test(text) ? new File([text], "") : e.clipboardData?.files[0]);
      },
      options,
    );
    return () => listening.abort();
  }, [lab]);
  return null;
}
