import type { Alphabet } from '@shared/puzzles'

// Unicode does not take these apart into a letter and a mark.
const STROKED: Record<string, string> = { Ł: 'L', Ø: 'O', Đ: 'D' }

/** The marks of an ordinal, as in 1º, are letters to Unicode. On the board they show from the start, as digits do. */
export function isLetter(character: string): boolean {
  return /^(?![ºª])\p{L}$/u.test(character)
}

export function plainly(capitals: string): string {
  return capitals
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[ŁØĐ]/g, (stroked) => STROKED[stroked] ?? stroked)
}

/** The letter that is called to turn this character: E for É, unless the alphabet has an É of its own. */
export function letterOf(character: string, alphabet: Alphabet): string | null {
  if (character.length === 1 && alphabet.letters.includes(character)) return character
  if (character === ' ' || !isLetter(character)) return null
  if (alphabet.letters.includes(character)) return character
  const plain = plainly(character)
  return isLetter(plain) && alphabet.letters.includes(plain) ? plain : null
}

export function isVowel(letter: string, alphabet: Alphabet): boolean {
  return alphabet.vowels.includes(letter)
}
