/** The first item with each key, in order. */
export function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf);
  return items.filter((item, position) => keys.indexOf(keyOf(item)) === position);
}
