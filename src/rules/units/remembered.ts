/** Works a value out once for each object. Cards never change, so what is read from one can be kept as long as it is. */
export function remembered<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== undefined || known.has(key)) return earlier as V;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}
