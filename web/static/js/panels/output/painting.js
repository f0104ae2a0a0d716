/** Keeps the painting layer from loading until painting has begun. */
export const painting = { begun: false };
