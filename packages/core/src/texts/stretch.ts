/** The unbroken stretch of items that pass the test, around one of them. Empty if that one is missing or fails. */
export function stretchAround<Item>(
  items: readonly Item[],
  item: Item,
  passes: (one: Item) => boolean,
): Item[] {
  const at = items.indexOf(item);
  if (at < 0 || !passes(item)) return [];
  const start = items.findLastIndex((one, index) => index < at && !passes(one)) + 1;
  const end = items.findIndex((one, index) => index > at && !passes(one));
  return items.slice(start, end < 0 ? undefined : end);
}
