// Other data under the runs and the network that the user has tuned. Whatever they have not touched is the new problem's.
import { catalog, findAlgorithm, searcher } from "../base/catalog.js";
import { language, t } from "../base/words.js";
import { forgetNotes, note } from "./notes.js";
import { leaveToLab, leftToLab, originOf, paramsLike } from "./origin.js";
import { refitter } from "./refit.js";

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Run} Run
 * @typedef {Go.experiment.Network} Network
 * @typedef {Record<string, import("./types.js").Params>} Suitable parameters for the new data, by algorithm
 * @typedef {{kept: Set<string>, lost: Set<string>}} Account what became of the user's settings
 */

/** @param {unknown} a @param {unknown} b */
const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/** With the defaults that a saved file has written out. @param {Partial<Network>} [network] */
const settled = ({ hidden, output = "linear", init = "nguyen-widrow", spread = 0.5, ...rest } = {}) => ({
  ...rest,
  hidden: (hidden ?? []).map(({ units, activation = "tanh" }) => ({ units, activation })),
  output,
  init,
  spread,
});

/** What a user chooses in a run, less the rate and the range. @param {Run} run */
function choicesIn({ algorithm, label, rule, params, search, network, loss, seed, changes }) {
  const values = findAlgorithm(algorithm)?.params.map(
    ({ name, default: usual }) => name === "rate" || (params?.[name] ?? usual),
  );
  const searching = search && [searcher(search)?.name, search.generations, search.params?.population];
  return [
    algorithm,
    label,
    rule,
    values,
    searching,
    network && settled(network).hidden,
    loss,
    seed,
    changes?.filter((change) => change.params).length || 0,
  ];
}

/** @param {Experiment} old @param {Experiment} [origin] */
function runsAreTuned(old, origin) {
  if (differ(old.runs.map(choicesIn), origin?.runs.map(choicesIn))) return true;
  return old.runs.some((run, place) => {
    const { rate, range } = leftToLab(old, place);
    return (origin?.runs[place].params?.rate && !rate) || (run.search && !range);
  });
}

/** Threshold units pass no gradient, so they go only with such an output. @param {Network["hidden"]} hidden @param {string} [output] */
function layersFor(hidden, output) {
  /** @type {Record<string, string>} */
  const smooth = { step: "logistic", sign: "tanh" };
  return hidden.map((layer) => ({
    ...layer,
    activation: (!smooth[output ?? ""] && smooth[layer.activation]) || layer.activation,
  }));
}

/** @param {Experiment} draft @param {Experiment} old @param {Experiment | undefined} origin @param {Account} account */
function keepNetwork(draft, old, origin, { kept, lost }) {
  if (!draft.network || !old.network) return;
  const [theirs, first, usual] = [settled(old.network), origin && settled(origin.network), settled(draft.network)];
  const network = { ...usual };
  if (theirs.output !== first?.output && theirs.output !== usual.output) {
    // An output that was chosen for one kind of target says nothing about another.
    if (first?.output === usual.output) network.output = theirs.output;
    else lost.add("output");
  }
  if (differ(theirs.hidden, first?.hidden)) network.hidden = layersFor(theirs.hidden, network.output);
  // Beside given weights, a way of drawing them is neither in force nor on screen.
  const drawn = [first?.init ?? usual.init, first?.spread ?? usual.spread];
  if (!theirs.weights && differ([theirs.init, theirs.spread], drawn)) {
    Object.assign(network, { init: theirs.init, spread: theirs.spread });
  }
  if (theirs.weights && differ(theirs.weights, first?.weights)) lost.add("weights");
  if (differ(network, usual)) {
    Object.assign(draft, { network: { ...network, weights: undefined, train: undefined }, surface: undefined });
    kept.add("network");
  }

  const entropyFits = ["logistic", "softmax"].includes(network.output);
  const loss = old.loss ?? "mse";
  if (loss !== (origin?.loss ?? "mse") && loss !== (draft.loss ?? "mse")) {
    if (loss === "cross-entropy" && !entropyFits) lost.add("loss");
    else {
      draft.loss = loss;
      kept.add("loss");
    }
  }
  if (draft.loss === "cross-entropy" && !entropyFits) draft.loss = "mse";
}

/** A run without what belongs to its old data. @param {Run} run @param {Experiment} draft @param {Account} account @returns {Run} */
function movedRun({ start, part, yours, yoursAt, yoursOverflow, stop, network, changes, ...run }, draft, { lost }) {
  if (start || network?.weights) lost.add("weights");
  if (part) lost.add("stages");
  if (yours) lost.add("log");
  const steering = (changes ?? []).flatMap(({ epoch, params }) => (params ? { epoch, params } : []));
  const output = draft.network?.output;
  return {
    ...run,
    changes: steering.length > 0 ? steering : undefined,
    stop: stop && { ...draft.stop, epochs: stop.epochs },
    network: network && {
      ...network,
      hidden: layersFor(network.hidden ?? [], output),
      output,
      weights: undefined,
      train: undefined,
    },
  };
}

/**
 * The new problem's experiment with what the user has tuned in the old one, and what became of that.
 * @param {Experiment} old
 * @param {Experiment} fresh
 * @param {Suitable} suitable
 * @param {{network: boolean, runs: boolean}} parts which of them may be kept
 */
export function withTuned(old, fresh, suitable, parts) {
  const [draft, origin] = [structuredClone(fresh), originOf(old)];
  /** @type {Account} */
  const account = { kept: new Set(), lost: new Set() };
  if (parts.network) keepNetwork(draft, old, origin, account);
  if (parts.network && origin && old.stop?.epochs !== undefined && old.stop.epochs !== (origin.stop?.epochs ?? 1000)) {
    draft.stop = { ...draft.stop, epochs: old.stop.epochs };
  }
  if (old.data?.features && differ(old.data.features, origin?.data?.features)) account.lost.add("features");
  const tuned = parts.runs && runsAreTuned(old, origin);
  if (tuned) {
    draft.runs = structuredClone(old.runs).map((run) => movedRun(run, draft, account));
    draft.view = { ...draft.view, run: old.view?.run };
    const squared = draft.runs.some(({ algorithm }) => findAlgorithm(algorithm)?.needs.squaredLoss);
    if (squared && draft.loss === "cross-entropy") draft.loss = "mse";
    account.kept.add("runs");
  }
  for (const [place, run] of account.kept.size > 0 ? draft.runs.entries() : []) {
    const left = leftToLab(tuned ? old : draft, place);
    if (tuned && left.rate) {
      // A rule of one's own began as plain descent.
      const like = run.rule ? `${catalog.algorithms.find(({ traits }) => traits.plain)?.name}` : run.algorithm;
      const rate = Number((suitable[like] ?? paramsLike(like, fresh.runs)).rate ?? left.base);
      run.params = { ...run.params, rate };
      Object.assign(left, { rate, base: rate, loss: fresh.loss ?? "mse" });
    }
    leaveToLab(draft, place, left.rate || left.range ? { ...left, due: "new" } : {});
  }
  return { draft, ...account };
}

/**
 * Loads a new problem, keeps what the user has tuned, and says so.
 * @param {LabStore} lab
 * @param {Experiment} fresh
 * @param {Suitable} suitable
 * @param {import("./job.js").EditOptions} options
 */
export async function loadKeepingTuned(lab, fresh, suitable, options) {
  const old = lab.editable();
  const parts = { network: lab.allows("network"), runs: lab.allows("params") };
  const { draft, kept, lost } = withTuned(old, fresh, suitable, parts);
  forgetNotes();
  let refusal = await lab.load(draft, { ...options, quiet: kept.size > 0 || options.quiet, mend: refitter() });
  // Their network may be too large for the new inputs, say.
  for (const part of /** @type {const} */ (["network", "runs"])) {
    if (!refusal || kept.size === 0) break;
    parts[part] = false;
    for (const name of part === "network" ? [part, "loss"] : [part]) if (kept.delete(name)) lost.add(name);
    const retry = { ...options, quiet: kept.size > 0 || options.quiet, mend: refitter() };
    refusal = await lab.load(withTuned(old, fresh, suitable, parts).draft, retry);
  }
  for (const [topic, names] of refusal ? [] : Object.entries({ lost, kept })) {
    const things = new Intl.ListFormat(language).format([...names].map((name) => t(`after-edit.your-${name}`)));
    if (things) note(topic, t(`after-edit.${topic}`, { things }));
  }
  return { refusal, kept: !refusal && kept.size > 0 };
}
