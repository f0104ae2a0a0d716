import { fetchJSON } from "./api.js";

/**
 * What the engine offers: algorithms, presets and limits. Filled before anything renders.
 * @type {{algorithms: Algorithm[], presets: Preset[], limits: Record<string, number>}}
 */
export const catalog = { algorithms: [], presets: [], limits: {} };

export async function loadCatalog() {
  Object.assign(catalog, await fetchJSON("api/catalog"));
}

/** @param {string} name ours or MATLAB's */
export const findAlgorithm = (name) => catalog.algorithms.find((a) => a.name === name || a.matlab === name);

/** @param {string} name */
export const findPreset = (name) => catalog.presets.find((preset) => preset.name === name);

/**
 * @typedef {{name: string, matlab?: string, formula: string, params: any[]} & Record<string, any>} Algorithm
 * @typedef {{name: string, experiment: any} & Record<string, any>} Preset
 */
