/** A function that works out each key once. */
export function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as Value
}
