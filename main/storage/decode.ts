import { isUtf8 } from 'node:buffer'

// Node 20 decodes Windows-1252 as Latin-1, which leaves these (0x80 to 0x9F) as control codes.
const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ'
const SCRAMBLED = new RegExp(`[Â-ÅÎ-Ñâ][\u0080-¿${WINDOWS_1252_EXTRAS}]`)

export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  const [first, second] = bytes
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  // In UTF-16, every other byte of Latin, Greek or Cyrillic text is below 5.
  const start = bytes.subarray(0, 2000)
  const isHigh = (side: number) => start.filter((byte, at) => at % 2 === side && byte < 5).length > start.length / 3
  // Most files have no such byte, and `includes` finds that out far sooner.
  if ([0, 1, 2, 3, 4].some((low) => start.includes(low)) && isHigh(0) !== isHigh(1))
    return isHigh(1) ? 'utf-16le' : 'utf-16be'
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252'
}

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes)
  if (encoding !== 'windows-1252') return new TextDecoder(encoding).decode(bytes)
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/^ï»¿/, '')
    .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252_EXTRAS.charAt(code.charCodeAt(0) - 0x80))
}

/** Repairs UTF-8 that was once read as Windows-1252, such as "CafÃ©", whose tiles would be wrong but playable. */
export function unscramble(text: string): string {
  if (!SCRAMBLED.test(text)) return text
  const latin1 = text.replace(/[\u0100-\uffff]/g, (character) => {
    const index = WINDOWS_1252_EXTRAS.indexOf(character)
    return String.fromCharCode(index < 0 ? 0xff : 0x80 + index)
  })
  const bytes = Buffer.from(latin1, 'latin1')
  return isUtf8(bytes) ? bytes.toString() : text
}
