/**
 * The documents that pass between the page and the server. docs/experiment.md and docs/protocol.md define them.
 *
 * @typedef {{epoch: number, params?: Record<string, any>, part?: string}} Change
 * @typedef {{algorithm: string, label?: string, params?: Record<string, any>, changes?: Change[]} & Record<string, any>} Run
 * @typedef {{lead?: string, panels?: string[], controls?: string[], run?: number, options?: Record<string, any>}} Shown
 * @typedef {{runs: Run[], view?: Shown} & Record<string, any>} Experiment
 *
 * @typedef {{document: Experiment, runs: Record<string, any>[]} & Record<string, any>} Plan
 *
 * @typedef {Record<string, number[]>} Table columns by name, with `epoch` among them
 * @typedef {{epoch: number, stop?: string, error: number, weights: number[], history: Table, path: Table}
 *   & Record<string, any>} RunFrame
 * @typedef {{epoch: number, last: number, ended?: boolean, busy?: boolean, held?: boolean, runs: RunFrame[]}} Frame
 *
 * @typedef {{name: string} & Record<string, any>} Param
 * @typedef {{name: string, matlab?: string, formula: string, params: Param[]} & Record<string, any>} Algorithm
 * @typedef {{name: string, experiment: Experiment} & Record<string, any>} Preset
 * @typedef {{algorithms: Algorithm[], presets: Preset[], limits: Record<string, number>}} Catalog
 */

/**
 * @template [Data=any]
 * @template [Options=any]
 * @typedef {object} View
 * @property {(unknown extends Data ? any : Data) | null} data null until the first answer, and when there is an error
 * @property {ImageBitmap[]} images
 * @property {import("../base/words.js").Message | null} error
 * @property {Options | null} options those that this answer is for
 * @property {number} epoch
 * @property {boolean} final
 */
export {};
