import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import subsetFont from 'subset-font'

/** Ranges of code points. `latin` holds every catalog's language, so most phones fetch nothing else. */
const SCRIPTS = {
  latin: '20-7E A0-17F 218-21B 1E9E 2010-2027 202F 2039-203A 20AC 2212',
  vietnamese: '1A0-1A1 1AF-1B0 1EA0-1EF9 20AB',
  greek: '384-3CE',
  cyrillic: '400-45F 490-491 20B4 20BD 2116',
}
const QUERY = '?subsets'
const FEATURES = ['kern', 'tnum']
/** The font's licence, which must travel with it. */
const LICENCE_NAMES = [0, 13, 14]

function charactersIn(range) {
  const [first, last = first] = range.split('-').map((hex) => parseInt(hex, 16))
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step))
}

/** A Vite plugin. An import of `font.ttf?subsets` gives a small WOFF2 file and a `unicodeRange` for each script. */
export const fontSubsets = {
  name: 'font-subsets',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(QUERY)) return null
    const path = id.slice(0, -QUERY.length)
    const font = await readFile(path)
    const options = { targetFormat: 'woff2', keepFeatures: FEATURES, preserveNameIds: LICENCE_NAMES, noHinting: true }
    const entries = []
    for (const [script, list] of Object.entries(SCRIPTS)) {
      const ranges = list.split(' ')
      const source = await subsetFont(font, ranges.map(charactersIn).join(''), options)
      const file = this.emitFile({ type: 'asset', name: `${basename(path, '.ttf')}-${script}.woff2`, source })
      const unicodeRange = ranges.map((range) => `U+${range}`).join()
      entries.push(`{ url: import.meta.ROLLUP_FILE_URL_${file}, unicodeRange: '${unicodeRange}' }`)
    }
    return `export default [${entries.join()}]`
  },
}
