// The numbers behind the graph's judgements. Times are microseconds.

/** Work that starts after this little idle time is taken to follow from what came before. */
export const PROMPTLY = 12_000;
/** Waiting for a frame or another process takes less idle time than this. A longer wait is unexplained. */
export const HAND_OVER = 100_000;
/** One frame at 60 Hz. */
export const FRAME = 16_667;
/** A shorter task holds nothing else up, so a replay needs it only where something waits for it. */
export const LEAST_RIVAL_TASK = 300;
/** What starts this long after a paint on a fast machine can come before it on a slow one. */
export const RIVAL_MARGIN = 1_000_000;
/** Bytes a second that any line is assumed to carry. A slower download is waiting for its server. */
export const SLOWEST_LINE = 50_000;
/** A download that takes less than this is not called a stall, however few its bytes. */
export const LEAST_STALL = 200_000;
/** Chrome's limit of HTTP/1.1 connections to one host. */
export const CONNECTIONS = 6;
/** Chrome shows text in a fallback font after this long. */
export const FONT_TIMEOUT = 3_000_000;
/** A smaller document holds no content to speak of, so a script must have made what was painted. */
export const SHELL_BYTES = 3000;
/** DevTools' "Slow 4G" with its 4x slower CPU, which stands for a mid-range phone. */
export const SLOW_PHONE = { latency: 562_500, bytesPerSecond: 180_000, slowdown: 4 };
