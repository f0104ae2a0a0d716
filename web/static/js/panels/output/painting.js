/** Keeps the painting layer from loading until a brush is taken. */
export const painting = { begun: false };
