import { charactersOf, nameKey } from '@shared/names'
import { MAX_LABEL_LENGTH } from '@shared/show-parts'

/** Windows keeps these for devices, whatever follows a dot. */
const RESERVED = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]|)\s*(\.|$)/i

/** `wanted`, or the first of "wanted 2", "wanted 3"… that is not taken, within the length of a name. */
export function freeName(wanted: string, taken: Iterable<{ name: string }>): string {
  const names = new Set([...taken].map(({ name }) => nameKey(name)))
  const characters = charactersOf(wanted.slice(0, 10 * MAX_LABEL_LENGTH))
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`
    const name =
      characters
        .slice(0, MAX_LABEL_LENGTH - suffix.length)
        .join('')
        .trim() + suffix
    if (!names.has(nameKey(name))) return name
  }
}

/** A name that every system takes for a file, that names no folder, and that cannot disguise its extension. */
export function fileName(name: string, extension: string): string {
  const stem = name
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '')
  return `${RESERVED.test(stem) ? `Wheelhouse ${stem}`.trim() : stem}.${extension}`
}
