import { catalog, html, look, t, useLab, useLayoutEffect, useRef, useSignal } from "../kit.js";

const pageTitle = document.title;

/** The experiment's title, edited in place. Enter or leaving it commits, and Escape goes back. */
export function Title() {
  const lab = useLab();
  const { title = "" } = lab.experiment;
  const { presenting } = useSignal(look);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  // The text is the browser's while it is typed, so that no frame of the race can disturb an input method.
  useLayoutEffect(() => {
    if (box.current) box.current.value = title;
    document.title = title ? `${title} · ${pageTitle}` : pageTitle;
  }, [title, presenting]);

  /** @param {any} event */
  function commit({ target }) {
    target.value = target.value.trim();
    if (target.value !== title) lab.load({ ...lab.experiment, title: target.value || undefined });
  }

  /** @param {any} event */
  function press({ key, keyCode, isComposing, target }) {
    if (isComposing || keyCode === 229) return; // the input method's key; Safari tells only by the code
    if (key === "Escape") target.value = title;
    if (key === "Escape" || key === "Enter") target.blur();
  }

  if (presenting) return title && html`<span class="experiment-title plain">${title}</span>`;
  return html`<span class="experiment-title" data-text=${title}>
    <input ref=${box} type="text" name="experiment-title" autocomplete="off" enterkeyhint="done" maxlength=${catalog.limits.text}
      aria-label=${t("scene.title")} title=${title || t("scene.title")} placeholder=${t("scene.untitled")}
      disabled=${lab.readOnly} onBlur=${commit} onKeyDown=${press} />
  </span>`;
}
