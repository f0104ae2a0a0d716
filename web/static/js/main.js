import { loadCatalog } from "./base/catalog.js";
import { html, render } from "./base/preact.js";
import { loadWords, t } from "./base/words.js";
import dataDialog from "./dialogs/data/register.js";
import exportDialog from "./dialogs/export/register.js";
import galleryDialog from "./dialogs/gallery/register.js";
import { Help } from "./dialogs/help/open.js";
import lectureDialog from "./dialogs/lecture/register.js";
import predictDialog from "./dialogs/predict/register.js";
import shareDialog from "./dialogs/share/register.js";
import unitsDialog from "./dialogs/units/register.js";
import { pages, register } from "./lab/parts.js";
import { Header } from "./layout/header.js";
import classPage from "./pages/class/register.js";
import embedPage from "./pages/embed/register.js";
import homeworkPage from "./pages/homework/register.js";
import { LabPage } from "./pages/lab/page.js";
import lecturePage from "./pages/lecture/register.js";
import lessonsPage from "./pages/lessons/register.js";
import panels from "./panels/list.js";
import { ignoreDoubleClicks } from "./ui/double-click.js";
import { Lazy } from "./ui/lazy.js";
import { Toasts } from "./ui/toast.js";

const others = [
  galleryDialog,
  dataDialog,
  predictDialog,
  unitsDialog,
  shareDialog,
  exportDialog,
  lectureDialog,
  lessonsPage,
  lecturePage,
  classPage,
  homeworkPage,
  embedPage,
];
for (const registration of [...panels, ...others]) register(registration);

async function start() {
  ignoreDoubleClicks();
  const name = document.documentElement.dataset.page ?? "lab";
  const page = pages.find((other) => other.name === name);
  await Promise.all([loadWords(name !== "lab"), loadCatalog()]);
  if (page?.label) document.title = `${t(page.label)} · ${document.title}`;
  render(
    html`${!page?.bare && html`<${Header} page=${name} />`}
    <main>${page ? html`<${Lazy} part=${page} />` : html`<${LabPage} />`}</main>
    <${Help} />
    <${Toasts} />`,
    /** @type {HTMLElement} */ (document.getElementById("app")),
  );
}

// browser-check.js has shown this message if the browser is too old.
if (document.getElementById("old-browser")?.hidden) start();
