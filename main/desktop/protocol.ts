import { protocol, session } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { BUILD_ROOT } from './paths'

export const ORIGIN = 'app://wheelhouse'

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; media-src 'self'"

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
}

/** Choosing a sound output needs these. No page ever asks for a microphone. */
const CHECKS_ALLOWED = ['media', 'speaker-selection']

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

/** Serves the built pages and the host's own media, one folder deep, and nothing else. */
export function servePages(mediaFolder: string): void {
  protocol.handle('app', async ({ url }) => {
    const [, folder, file] = /^\/(console|board|identify|assets|media)\/(\w[\w.-]*)$/.exec(new URL(url).pathname) ?? []
    if (!folder || !file) return new Response(null, { status: 404 })
    const path = folder === 'media' ? join(mediaFolder, file) : join(BUILD_ROOT, 'renderer', folder, file)
    // The host's files are pictures and sounds, whatever they are called.
    const type = folder === 'media' && extname(file) !== '.svg' ? undefined : TYPES[extname(file)]
    try {
      const headers = { 'content-type': type ?? 'application/octet-stream', 'content-security-policy': POLICY }
      return new Response(await readFile(path), { headers })
    } catch {
      return new Response(null, { status: 404 })
    }
  })
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'speaker-selection'),
  )
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => CHECKS_ALLOWED.includes(permission))
}
