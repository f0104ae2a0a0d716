import { choosePresenting } from "../base/look.js";
import { openHelp } from "../dialogs/help/open.js";
import { catalog, html, LabContext, Lazy, language, look, Signal, t, useSignal } from "../kit.js";
import { lastFragment } from "../lab/address.js";
import { applies, dialogs, pages } from "../lab/parts.js";
import { openPreset, presetOf } from "../lab/problem.js";
import { MoreProblems } from "../sidebar/problem.js";
import { currentLab } from "./lab.js";

const still = new Signal(null);
const inkTools = { load: () => import("./ink/tools.js"), style: "static/js/layout/ink/style.css", allWords: true };

function switchLanguage() {
  const next = language === "zh" ? "en" : "zh";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context
  document.cookie = `lang=${next}; max-age=31536000; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}

/** @param {boolean} presenting */
function present(presenting) {
  choosePresenting(presenting);
  // Where full screen is refused, large type alone will do.
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  // Escape then closes a dialog or puts the pen down, and only a long press leaves full screen.
  if (presenting) /** @type {any} */ (navigator).keyboard?.lock?.(["Escape"]).catch(() => {});
}

/** @param {{lab: import("../lab/store.js").LabStore, presenting: boolean}} props the sidebar is hidden while presenting */
function Scenes({ lab, presenting }) {
  useSignal(lab.changed);
  const current = lab.plan && presetOf(lab, "scene");
  return html`<div class="scenes" role="group" aria-label=${t("page.scenes")}>
    ${catalog.presets
      .filter(({ kind }) => kind === "scene")
      .map(
        (
          scene,
        ) => html`<button type="button" data-scene=${scene.name} aria-pressed=${scene === current} disabled=${!lab.plan}
          onClick=${() => openPreset(lab, scene.name)}>${t(`preset.${scene.name}`)}</button>`,
      )}
    ${presenting && lab.plan && html`<${LabContext.Provider} value=${lab}><${MoreProblems} /><//>`}
  </div>`;
}

/** @param {{page: string}} props */
export function Header({ page }) {
  const lab = useSignal(currentLab);
  useSignal(lab?.changed ?? still);
  const { presenting } = useSignal(look);
  const links = [{ name: "lab", label: "page.lab" }, ...pages];
  /** @param {string} name */
  const addressOf = (name) => (name !== "lab" ? name : page === "lab" ? undefined : `./${lastFragment()}`);
  const actions = lab?.plan ? [...dialogs.values()].filter((dialog) => applies(dialog, lab)) : [];
  return html`<header class="header">
    <nav aria-label=${t("page.pages")}>
      <h1>BP Lab</h1>
      ${links.map(
        ({ name, label }) =>
          label && html`<a href=${addressOf(name)} aria-current=${name === page ? "page" : undefined}>${t(label)}</a>`,
      )}
    </nav>
    ${page === "lab" && lab?.allows("problem") && html`<${Scenes} lab=${lab} presenting=${presenting} />`}
    <div class="actions">
      ${actions.map(
        ({ name, action }) =>
          action && html`<button type="button" name=${name} onClick=${() => lab?.open(name)}>${t(action)}</button>`,
      )}
      <button type="button" name="present" onClick=${() => present(!presenting)}>
        ${t(presenting ? "page.stop-presenting" : "page.present")}
      </button>
      <button type="button" name="help" onClick=${() => openHelp()}>${t("help.title")}</button>
      <button type="button" name="language" lang=${language === "zh" ? "en" : "zh"} onClick=${switchLanguage}>
        ${t("page.other-language")}
      </button>
    </div>
    ${presenting && html`<${Lazy} part=${inkTools} lab=${lab} />`}
  </header>`;
}
