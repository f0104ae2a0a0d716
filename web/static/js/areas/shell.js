// The lab's own parts that load on demand.

/** @type {import("./index.js").Area} */
export default {};
