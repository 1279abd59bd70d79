// Readers for fields of `args`, which may hold any type whatever `Untrusted` claims.

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

export const asNumber = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined;

/** The items that are not null. */
export const asList = <Item>(value: readonly Item[] | undefined): NonNullable<Item>[] =>
  Array.isArray(value) ? value.filter((item) => item != null) : [];
