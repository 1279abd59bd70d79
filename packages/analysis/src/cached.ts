/** The cache's value for a key, computed on first use. An `undefined` result is remembered too. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = compute();
  cache.set(key, value);
  return value;
}

/** A function that runs `compute` on its first call and returns that result from then on. */
export function lazy<Value>(compute: () => Value): () => Value {
  let result: { value: Value } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
