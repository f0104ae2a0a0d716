import { fetchJSON, html, t, useFrame, useLab } from "../../kit.js";
import { fragmentOf, readAddress } from "../../lab/address.js";
import { playsAtOnce } from "../../lab/problem.js";
import { Lab, useNewLab } from "../../layout/lab.js";
import { useAnswer } from "../../ui/requests.js";

const query = new URLSearchParams(location.search);

/** @param {string} name */
const listed = (name) => query.get(name)?.split(",").filter(Boolean);

async function opening() {
  if (!query.has("link")) return readAddress();
  /** @type {Go.server.Link} */
  const link = await fetchJSON(`api/links/${encodeURIComponent(query.get("link") || "-")}`);
  return query.has("play") ? { ...link, epoch: 0, playing: playsAtOnce() } : link;
}

/** The lab for a frame in another page: a link or a fragment, with the panels and controls that the address lists. */
export default function EmbedPage() {
  const { answer, error } = useAnswer(opening, []);
  if (!answer) return html`<p class="notice" role="status">${error || t("page.connecting")}</p>`;
  return html`<${Embedded} opened=${answer} />`;
}

/** @param {{opened: import("../../lab/store.js").LabOptions}} props */
function Embedded({ opened }) {
  const lab = useNewLab({ ...opened, panels: listed("panels"), controls: listed("controls") ?? ["params"] });
  return html`<div class="embed"><${Lab} lab=${lab}><${OpenInLab} /><//></div>`;
}

function OpenInLab() {
  const lab = useLab();
  useFrame();
  return html`<a class="embed-open-lab small" href="./#${fragmentOf(lab)}" target="_blank" rel="noopener">${t("data.open-lab")}</a>`;
}
