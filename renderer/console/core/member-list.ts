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

/** Shuffles everyone into two teams. People with the same name go to different teams. */
export function dealEvenly(names: string[], random: () => number): [string[], string[]] {
  const lots = new Map(names.map((name) => [nameKey(name), random()]))
  const lotOf = (name: string): number => lots.get(nameKey(name)) ?? 0
  const deck = names.toSorted((a, b) => lotOf(a) - lotOf(b))
  return [deck.filter((_, index) => index % 2 === 0), deck.filter((_, index) => index % 2 === 1)]
}
