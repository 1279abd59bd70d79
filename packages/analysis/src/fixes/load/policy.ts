// What the fixes are taken to achieve, and when one cause gives way to another. Times are microseconds.

/** A server that answers from a cache takes about this long. DevTools aims at the same. */
export const QUICK_SERVER = 100_000;
/** What AVIF typically reaches, as in DevTools' image insight. */
export const BYTES_PER_PIXEL = 1 / 6;
/** What gzip leaves of typical code and data. */
export const COMPRESSED = 0.3;
/** What a file of each type weighs on the wire once it holds only what the first screen needs. */
export const LEAN_BYTES: Record<string, number> = { Script: 80_000, Image: 60_000 };
export const LEAN_OTHER_BYTES = 25_000;
/** A package that is less of a bundle does not explain its size. */
export const LEAST_PACKAGE_SHARE = 0.15;
/** A cause that is this much of the one around it is the more exact answer. */
export const MOST_OF_IT = 2 / 3;
/** Rendering in the browser is a design and not a slip, so a smaller part of it is already the better lead. */
export const MUCH_OF_IT = 0.4;
/** An earlier paint of this share of the size had already given the user the content. */
export const SAME_CONTENT = 0.6;
