// One neuron, the perceptron, and a backpropagation step by hand.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/course.css",
};
