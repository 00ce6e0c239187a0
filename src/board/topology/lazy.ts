/** A game asks little of its board, so each measure is taken when it is first wanted and then kept. */

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

export function perKey<K, T extends object>(make: (key: K) => T): (key: K) => T {
  const made = new Map<K, T>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

export function perSite<T>(count: number, make: (site: number) => T): (site: number) => T {
  const made = new Array<T | undefined>(count);
  return (site) => (made[site] ??= make(site));
}
