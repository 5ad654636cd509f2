import chardet from 'chardet'
import iconv from 'iconv-lite'
import { isUtf8 } from 'node:buffer'

/** chardet reads three megabytes a second, so it is shown this much, around the first byte that is not ASCII. */
const SAMPLE_BYTES = 100_000

function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 2)
  return bytes.subarray(start, start + SAMPLE_BYTES)
}

/** Valid UTF-8 is not put to chardet, which takes it for Latin-1 where it has only one to three accents. */
export const encodingOf = (bytes: Uint8Array): string => (!isUtf8(bytes) && chardet.detect(sampleOf(bytes))) || 'UTF-8'

export const decodeText = (bytes: Uint8Array, encoding = encodingOf(bytes)): string => iconv.decode(bytes, encoding)
