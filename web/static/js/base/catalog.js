import { fetchJSON, takeHome } from "./api.js";
import { t } from "./words.js";

/** What the engine offers: algorithms, presets and limits. Filled before anything renders. */
export const catalog = /** @type {Go.preset.Offer} */ ({});

export async function loadCatalog() {
  Object.assign(catalog, await fetchJSON(takeHome ? "api/catalog" : "static/catalog.json"));
}

/** @type {Promise<void> | undefined} */
let thumbnails;

/** Gives every problem its picture. The page opens with only the first scene's. */
export function loadThumbnails() {
  thumbnails ??= fetchJSON("api/catalog").then(
    (/** @type {Go.preset.Offer} */ whole) => {
      for (const preset of catalog.presets)
        preset.thumbnail = whole.presets.find(({ name }) => name === preset.name)?.thumbnail;
    },
    () => (thumbnails = undefined), // the next picture to be shown asks again
  );
  return thumbnails;
}

/** @param {string} name ours or MATLAB's */
export const findAlgorithm = (name) => catalog.algorithms.find((a) => a.name === name || a.matlab === name);

/** A rule's own parameter is called what the rule calls it. @param {{name: string, own?: boolean}} param */
export const paramLabel = ({ name, own }) => (own ? name : t(`param.${name}`));

/** The algorithm that searches for a run's start. @param {Go.experiment.Search} [search] */
export const searcher = (search) =>
  findAlgorithm(search?.algorithm ?? "") ?? catalog.algorithms.find((a) => a.searches);

/** @param {string} name */
export const findPreset = (name) => catalog.presets.find((preset) => preset.name === name);
