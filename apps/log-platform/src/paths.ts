/** Beside `src` here, and beside the bundle's folder in a build. */
export const starterRulesDir = new URL('../rules/', import.meta.url);
