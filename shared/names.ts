/** Includes the blank Braille cell, which is often pasted to make a name look empty. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu
/** Room for the longest emoji in every place of a name, but not for a letter under hundreds of accents. */
const UNITS_PER_CHARACTER = 16

// Made at first use, since it loads data that a start does not need.
let segmenter: Intl.Segmenter | undefined

/** The characters as a reader counts them, so a flag or a family emoji is one. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}

export function fitsIn(text: string, length: number): boolean {
  return text.length <= length || (text.length <= length * UNITS_PER_CHARACTER && charactersOf(text).length <= length)
}

/** The same for two names that differ only in case, or in ways that cannot be seen. */
export function nameKey(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase()
}

export const isSameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b)

/** Names must differ, since the room and screen readers tell podiums apart by name. */
export function repeatedName(names: string[]): string | undefined {
  const keys = names.map(nameKey)
  return names.find((_, index) => keys.indexOf(keys[index] ?? '') < index)
}

/** Direction controls are dropped, since they would reverse the text that follows. */
export function oneLine(text: string): string {
  return text
    .normalize()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}
