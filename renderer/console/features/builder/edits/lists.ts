/** Toggles `item` among the chosen, and returns them in the order of `all`. */
export function toggled<Item>(all: readonly Item[], chosen: readonly Item[], item: Item): Item[] {
  return all.filter((each) => chosen.includes(each) !== (each === item))
}
