/** Code that starts this far into a line was not written there. */
const MINIFIED_COLUMN = 500;

export const isInMinifiedLine = ({ column }: { column: number }): boolean => column > MINIFIED_COLUMN;
