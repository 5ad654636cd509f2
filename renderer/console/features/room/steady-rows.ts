import { computed, shallowRef, watch } from 'vue'

export interface SteadyRow<Item> {
  item: Item
  /** It has left the list, and `item` is how it was last seen. */
  isGone: boolean
}

/**
 * A live list whose rows never move under the host's finger. A newcomer goes to the end and a leaver keeps their row,
 * until `rearrange` takes the list's own order again.
 */
export function useSteadyRows<Item extends { id: string }>(source: () => Item[]) {
  const items = computed(source)
  const rows = shallowRef<SteadyRow<Item>[]>([])

  function follow(before: SteadyRow<Item>[]): void {
    // Setting a key again keeps its place in a map.
    const byId = new Map(before.map(({ item }) => [item.id, { item, isGone: true }]))
    for (const item of items.value) byId.set(item.id, { item, isGone: false })
    rows.value = [...byId.values()]
  }
  watch(items, () => follow(rows.value), { immediate: true })

  const isStale = computed(() => rows.value.some(({ item }, index) => item.id !== items.value[index]?.id))
  return { rows, isStale, rearrange: () => follow([]) }
}
