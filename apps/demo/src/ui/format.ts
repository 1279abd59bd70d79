export const count = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (part: number, whole: number): string => `${whole > 0 ? (100 * part) / whole : 0}%`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
