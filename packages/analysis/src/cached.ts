/** The cache's value for a key, computed on first use. An `undefined` result is remembered too. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = compute();
  cache.set(key, value);
  return value;
}
