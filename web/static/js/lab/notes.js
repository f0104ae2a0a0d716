// What the lab has changed by itself along with the user's last edit, said in one message.
import { toast } from "../ui/toast.js";

/** @type {Map<string, string>} */
const notes = new Map();

export const forgetNotes = () => notes.clear();

/** @param {string} topic a later note replaces one on the same @param {string} text */
export function note(topic, text) {
  notes.set(topic, text);
  toast([...notes.values()].join(" "));
}
