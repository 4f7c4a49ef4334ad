interface Memory<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value that a map holds for a key. It is found and put there if the map has none. */
export function remembered<Key, Value>(memory: Memory<Key, Value>, key: Key, find: () => Value): Value {
  if (!memory.has(key)) memory.set(key, find());
  return memory.get(key) as Value;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) remembered(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** `filter` for a test that must be awaited. */
export async function filterInTurn<Item>(
  items: Iterable<Item>,
  passes: (item: Item) => Promise<boolean>,
): Promise<Item[]> {
  const passed: Item[] = [];
  for (const item of items) if (await passes(item)) passed.push(item);
  return passed;
}
