import { MAX_LABEL_LENGTH } from '@shared/show-parts'

/** `wanted`, or the first of "wanted 2", "wanted 3"… that is not taken, within the length of a name. */
export function freeName(wanted: string, taken: Iterable<{ name: string }>): string {
  const names = new Set([...taken].map(({ name }) => name.toLowerCase()))
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`
    const stem = wanted.slice(0, MAX_LABEL_LENGTH - suffix.length).replace(/[\ud800-\udbff]$/, '')
    const name = stem.trim() + suffix
    if (!names.has(name.toLowerCase())) return name
  }
}

/** A name that every system takes for a file, and that names no folder. */
export function fileName(name: string, extension: string): string {
  const stem = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[\s.]+|[\s.]+$/g, '')
  return `${/^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(stem) ? `Wheelhouse ${stem}`.trim() : stem}.${extension}`
}
