// Short names for the types generated from Go's, and the shapes that the page joins them into.

/**
 * T, with these members sure to be there.
 * @template T
 * @template {keyof T} Members
 * @typedef {T & {[Member in Members]-?: NonNullable<T[Member]>}} With
 */

/**
 * @typedef {Go.experiment.Document} Experiment as the user wrote it
 * @typedef {With<Experiment, "data" | "network">} NetworkExperiment one that is not a typed function
 * @typedef {Go.experiment.Run} Run
 * @typedef {Go.experiment.Change} Change
 * @typedef {Go.experiment.View} Shown
 * @typedef {Go.experiment.RunDescription["params"]} Params
 * @typedef {Go.train.Param} Param
 * @typedef {Go.train.Algorithm} Algorithm
 * @typedef {Go.preset.Preset} Preset
 *
 * @typedef {Omit<With<Experiment, "seed">, "runs" | "stop" | "data" | "network"> & {
 *   runs: With<Run, "params">[], stop: With<Go.experiment.Stop, "epochs">, data?: With<Go.experiment.Data, "seed" | "scale">,
 *   network?: With<Go.experiment.Network, "output" | "init" | "spread">}} Settled an experiment with its defaults written out
 * @typedef {{inputs: number, layers: Go.network.Layer[], symbols: Go.network.LayerSymbols[]}} Shape
 * @typedef {Go.experiment.ModelDescription & {shape?: Shape}} Model
 * @typedef {Model & Go.experiment.RunDescription & {panels: string[]}} PlanRun
 * @typedef {Omit<Go.panel.Description, "models" | "runs"> & {document: Settled, models: Model[], runs: PlanRun[]}} Plan
 *
 * @typedef {"shape" | "inputs" | "layers" | "loss"} OfNetwork
 * @typedef {Omit<With<Plan, "data" | "output">, "document" | "models" | "runs"> & {document: With<Settled, "data" | "network" | "loss">,
 *   models: With<Model, OfNetwork>[], runs: With<PlanRun, OfNetwork>[]}} NetworkPlan one that is not a typed function's
 *
 * @typedef {With<Go.live.Run, "path">} RunFrame
 * @typedef {Omit<Go.live.Frame, "runs"> & {runs: RunFrame[]}} Frame
 */

/**
 * @template [Data=unknown]
 * @template [Options=object]
 * @typedef {object} View
 * @property {Data | null} data null until the first answer, and when there is an error
 * @property {ImageBitmap[]} images
 * @property {import("../base/words.js").Message | null} error
 * @property {Options | null} options those that this answer is for
 * @property {number} epoch
 * @property {boolean} final
 */

/**
 * @template {keyof Go.view.ByName} Name
 * @typedef {View<Go.view.ByName[Name]["data"], Go.view.ByName[Name]["options"]>} ViewOf
 */
export {};
