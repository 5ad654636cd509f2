import type { Alphabet } from '@shared/puzzles'
import { letterOf } from './alphabet'

const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE', Ĳ: 'IJ', ẞ: 'SS' }

/** Most text is plain already. Skipping it speeds up a large import. */
const ALREADY_TIDY = /^(?:[!-_a-~]+(?: [!-_a-~]+)*)?$/

/** One line, with single spaces and plain punctuation. */
export function tidy(text: string): string {
  if (text.length < 200 && ALREADY_TIDY.test(text)) return text
  return text
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑–—]/g, '-')
    .replaceAll('…', '...')
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}\u20e3]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
}

function inCapitals(text: string, { letters }: Alphabet): string {
  return (
    (letters.includes('İ') ? text.toLocaleUpperCase('tr') : text.toUpperCase())
      .replace(/[ŒÆĲẞ]/g, (ligature) => (letters.includes(ligature) ? ligature : (LIGATURES[ligature] ?? ligature)))
      .normalize()
      // Greek has no one capital for ΐ or ΰ.
      .replace(/(?<=[ΪΫ])\u0301/g, '')
  )
}

/** An answer in capitals: `typed` keeps the line ends that force row breaks, and `answer` reads on through them. */
export function spell(text: string, alphabet: Alphabet): { answer: string; typed: string } {
  const lines = text.split(/\r\n?|\n/).map(tidy)
  const typed = inCapitals(lines.filter(Boolean).join('\n'), alphabet)
  return { answer: onOneLine(typed), typed }
}

export function onOneLine(typed: string): string {
  return typed.replace(/(?<=\S-)\n/g, '').replaceAll('\n', ' ')
}

/** The letters that would be called to turn this text. */
export function lettersIn(text: string, alphabet: Alphabet): string[] {
  return [...text].map((character) => letterOf(character, alphabet)).filter((letter) => letter !== null)
}
