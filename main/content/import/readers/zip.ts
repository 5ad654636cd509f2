// The build for Node declares a `require`, which clashes with the bundler's.
import { Unzip, UnzipInflate, unzipSync } from 'fflate/browser'
import { Problem } from '../../../common/problem'
import { limitBytes } from './bytes'

/** Small, since a byte may unzip to a thousand. */
const BYTES_AT_A_TIME = 16 * 1024
const UNZIPPED = ' once unzipped'

export const DAMAGED = 'it is damaged or cut short; open it and save it again'

function namesIn(bytes: Uint8Array): string[] {
  const names: string[] = []
  let declared = 0
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      limitBytes((declared += originalSize), UNZIPPED)
      if (names.push(name) > bytes.length) throw new Problem(DAMAGED)
      return false
    },
  })
  return names
}

/** The sizes that a zip declares may be false, so what comes out is counted. */
function inflate(bytes: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>()
  let size = 0
  const unzip = new Unzip((file) => {
    if (!wanted.test(file.name)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      limitBytes((size += chunk.length), UNZIPPED)
      chunks.push(chunk)
      if (isLast) files.set(file.name.replaceAll('\\', '/').toLowerCase(), Buffer.concat(chunks))
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME)
    unzip.push(bytes.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= bytes.length)
  return files
}

/** Every name in a zip, and the wanted files under their names in lower case. */
export function readZip(bytes: Uint8Array, wanted: RegExp): { names: string[]; files: Map<string, Uint8Array> } {
  try {
    return { names: namesIn(bytes), files: inflate(bytes, wanted) }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(DAMAGED, { cause: error })
  }
}
