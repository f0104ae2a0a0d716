import { formatCount, html, t, useExtras, useFrame, useLab } from "../kit.js";
import { OwnLine } from "./own.js";
import { searchOf, setSearch } from "./searches.js";

/** What a GA-BP run paid for its start. @param {{run: number}} props */
export default function SearchNote({ run }) {
  const lab = useLab();
  const search = searchOf(lab, run);
  useExtras("cost");
  const cost = useFrame(Boolean(search)).runs[run]?.history.cost?.[0];
  if (!search) return null;
  const facts = { generations: search.generations, population: search.params.population };
  const undo = {
    name: "rejoin-search",
    label: t("page.rejoin"),
    title: t("page.rejoin-help"),
    onClick: () => setSearch(lab, run),
  };
  return html`<${OwnLine} name="search-note" undo=${lab.allows("params") && undo}
    text=${t("genetic.searched", { ...facts, cost: cost === undefined ? "…" : formatCount(cost) })} />`;
}
