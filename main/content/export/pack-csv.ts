import { isSameAlphabet, type Alphabet } from '@shared/puzzles'
import { asTyped } from '../../engine/puzzle/puzzle'
import { escapedCell } from '../import/cell-text'
import type { Pack } from '../packs/pack'
import { csvText } from './csv'

const ENGLISH: Alphabet = { letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', vowels: 'AEIOU', given: 'RSTLNE' }

export const isEnglish = (alphabet: Alphabet): boolean => isSameAlphabet(alphabet, ENGLISH)

/** Another alphabet than English has a column of its own, filled in the first row. */
export function packCsv({ alphabet, puzzles }: Pack): string {
  const headings = ['Category', 'Answer', 'Suits']
  const rows = puzzles
    .map(asTyped)
    .map(({ category, answer, suits }) => [escapedCell(category), escapedCell(answer), suits.join('/') || 'none'])
  if (!isEnglish(alphabet)) {
    headings.push('Alphabet')
    for (const [index, row] of rows.entries())
      row.push(index === 0 ? [alphabet.letters, alphabet.vowels, alphabet.given].join(' / ') : '')
  }
  return csvText([headings, ...rows])
}
