import type { Row } from './draft'

const TITLE_WORDS = /\b(puzzles|phrases|list|quiz|export|report|wheel of fortune)\b/gi

const titleWordsIn = (text: string): string[] => text.slice(0, 200).match(TITLE_WORDS) ?? []

export const hasTitleWord = (text: string): boolean => titleWordsIn(text).length > 0

/** "Pop quiz" could be a puzzle, so a title needs two title words, or one and a blank line after it. */
export function opensWithTitle([first, second, third]: Row[]): boolean {
  if (!first || !second) return false
  const words = titleWordsIn(first.cells.join(' '))
  if (words.length > 1) return true
  if (words.length === 0 || !third || second.line === first.line + 1) return false
  return third.line === second.line + 1 || !/^(list|quiz|export|report)$/i.test(words.join())
}
