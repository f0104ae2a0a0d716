// Settings as a line of text, for a card or a folded section of the sidebar.
import { t } from "../base/words.js";
import { formatCount, formatNumber } from "../chart/format.js";

/** @param {unknown[]} parts those that are false are left out */
export const listed = (parts) => parts.filter(Boolean).join(t("page.list-separator"));

/** @param {{stop: {epochs: number, goal?: number, patience?: number}, shape?: unknown}} run a function's has no shape */
export const describeStop = ({ stop: { epochs, goal, patience = 0 }, shape }) =>
  listed([
    t("page.with-epochs", { count: epochs, epochs: formatCount(epochs) }),
    goal !== undefined && (!shape || goal > 0) && t("page.with-goal", { goal: formatNumber(goal, 6) }),
    patience > 0 && t("page.with-patience", { patience }),
  ]);
