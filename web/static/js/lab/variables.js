/**
 * The variables that a typed formula needs ranges for. The y of a leading "y =" is not one, and x2 is another name for y.
 * @param {string} formula
 */
export function variablesOf(formula) {
  const plain = formula.replaceAll("²", "^2").replaceAll("——", "_").normalize("NFKC").toLowerCase();
  const used = plain.replace(/\b(y\d*|x\d+)\s*(\([^()]*\))?\s*=/, "$2");
  return /y|x_*2(?!\d)/.test(used) ? ["x", "y"] : ["x"];
}
