import { formatCount, html, t, useExtras, useFrame, useLab } from "../kit.js";
import { searchOf } from "./searches.js";

/** What a GA-BP run paid for its start. @param {{run: number}} props */
export default function SearchNote({ run }) {
  const search = searchOf(useLab(), run);
  useExtras("cost");
  const cost = useFrame(Boolean(search)).runs[run]?.history.cost?.[0];
  if (!search) return null;
  const facts = { generations: search.generations, population: search.params.population };
  return html`<p class="small muted search-note" data-name="search-note">
    ${t("genetic.searched", { ...facts, cost: cost === undefined ? "…" : formatCount(cost) })}
  </p>`;
}
