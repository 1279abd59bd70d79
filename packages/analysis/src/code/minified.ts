/** Code that starts this far into a line was not written there. */
const MINIFIED_COLUMN = 500;

export const isInMinifiedLine = ({ column }: { column: number }): boolean => column > MINIFIED_COLUMN;

/** A place that no source map leads out of minified code. */
export const isMinifiedPlace = (place: { column: number; mapped: boolean }): boolean =>
  !place.mapped && isInMinifiedLine(place);
