import { extname } from 'node:path'

/** For every page, in a window or a browser. */
export const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; media-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
  '.mp3': 'audio/mpeg',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
}

const MEDIA_TYPES: Record<string, string> = { '.svg': 'image/svg+xml', '.mp4': 'video/mp4', '.webm': 'video/webm' }

export function contentTypeOf(folder: string, file: string): string {
  // The host's files are pictures, videos and sounds, whatever they are called.
  const type = (folder === 'media' ? MEDIA_TYPES : TYPES)[extname(file)]
  return type ?? 'application/octet-stream'
}
