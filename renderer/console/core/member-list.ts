import { nameKey } from '@shared/names'

const LIST_MARK = /^\s*(?:\d+[.)]|[-*•])\s+/

/** The names in typed or pasted text. In text of several lines, a tab separates first and last names. */
export function namesIn(text: string): string[] {
  const separators = text.trim().includes('\n') ? /[\n,;]/ : /[\n,;\t]/
  return text
    .split(separators)
    .map((name) => name.replace(LIST_MARK, '').replace(/\s+/g, ' ').trim())
    .filter((name) => name !== '')
}

/** Shuffles everyone into teams. People with the same name go to different teams. */
export function dealEvenly(names: string[], teams: number, random: () => number): string[][] {
  const lots = new Map(names.map((name) => [nameKey(name), random()]))
  const lotOf = (name: string): number => lots.get(nameKey(name)) ?? 0
  const deck = names.toSorted((a, b) => lotOf(a) - lotOf(b))
  return Array.from({ length: teams }, (_, team) => deck.filter((_, index) => index % teams === team))
}

/** Adds empty lists, or takes the last ones away. Those who lose their team each join the smallest that is left. */
export function regrouped(lists: string[][], teams: number): string[][] {
  const kept = Array.from({ length: teams }, (_, team) => [...(lists[team] ?? [])])
  for (const name of lists.slice(teams).flat()) kept.reduce((a, b) => (b.length < a.length ? b : a)).push(name)
  return kept
}
