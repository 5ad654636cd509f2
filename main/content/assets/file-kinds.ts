import type { AssetKind } from '@shared/assets'
import { filetypemime } from 'magic-bytes.js'
import { isUtf8 } from 'node:buffer'
import { extname } from 'node:path'
import { Problem } from '../../common/problem'

/** This much of a file's start tells what it is. */
export const HEAD_BYTES = 65_536

/** Those that a browser draws, besides SVG. */
const PICTURES = /^image\/(a?png|jpeg|gif|webp|avif|bmp|x-icon)$/
const EBML = Buffer.from('1a45dfa3', 'hex')

/** An SVG is served by its extension, so that must be true. */
export function pictureExtension(head: Uint8Array): string {
  const kind = filetypemime(head).flatMap((type) => PICTURES.exec(type)?.[1] ?? [])[0]
  if (kind) return kind.replace('-', '')
  if (/<svg[\s>/]/.test(Buffer.from(head).toString('utf8', 0, HEAD_BYTES))) return 'svg'
  throw new Problem('it is not a picture. Try a PNG, a JPEG or an SVG')
}

/** Sound files begin in too many ways to list. Only the page that plays one can be sure, and it names any that fail. */
export function refuseIfNoSound(head: Uint8Array): void {
  const types = filetypemime(head)
  if (!types.some((type) => /^(audio|video)\//.test(type)) && (types.length > 0 || isUtf8(head)))
    throw new Problem('it is not a sound. Try an MP3 or a WAV')
}

function videoExtension(head: Buffer): string {
  if (head.subarray(0, 4).equals(EBML)) return 'webm'
  if (head.toString('latin1', 4, 8) === 'ftyp') return 'mp4'
  throw new Problem('it is not a video that can be played. Try an MP4 or a WebM')
}

export function extensionFor(kind: AssetKind, head: Buffer, name: string): string {
  if (kind === 'picture') return pictureExtension(head)
  if (kind === 'video') return videoExtension(head)
  refuseIfNoSound(head)
  return /^\.(mp3|wav|ogg|opus|flac|m4a|aac)$/.exec(extname(name).toLowerCase())?.[1] ?? 'sound'
}
