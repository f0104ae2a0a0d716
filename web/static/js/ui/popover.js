/** Whether the browser can show an element above everything else, an open dialog included. */
export const hasPopovers = "showPopover" in HTMLElement.prototype;

/** The attribute of an element that is shown so. */
export const popover = hasPopovers ? "manual" : undefined;
