import { protocol, session } from 'electron'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { contentTypeOf, POLICY } from '../pages'
import { BUILD_ROOT } from './paths'

export const ORIGIN = 'app://wheelhouse'

/** Choosing a sound output needs these. No page ever asks for a microphone. */
const CHECKS_ALLOWED = ['media', 'speaker-selection']

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** A page gets no permission but the choice of a sound output, and can save no file. */
function limitPages(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'speaker-selection'),
  )
  defaultSession.setPermissionCheckHandler(
    (_contents, permission, _origin, { mediaType }) => CHECKS_ALLOWED.includes(permission) && mediaType !== 'video',
  )
  defaultSession.on('will-download', (event) => event.preventDefault())
}

/** Serves the built pages and the host's own media, one folder deep, and nothing else. */
export function servePages(mediaFolder: string): void {
  const elsewhere: Record<string, string> = { media: mediaFolder, help: join(BUILD_ROOT, 'help') }
  protocol.handle('app', async ({ url }) => {
    const [, folder, file] =
      /^\/(console|board|identify|help|assets|media)\/(\w[\w.-]*)$/.exec(new URL(url).pathname) ?? []
    if (!folder || !file) return new Response(null, { status: 404 })
    const path = join(elsewhere[folder] ?? join(BUILD_ROOT, 'renderer', folder), file)
    try {
      const headers = { 'content-type': contentTypeOf(folder, file), 'content-security-policy': POLICY }
      return new Response(await readFile(path), { headers })
    } catch {
      return new Response(null, { status: 404 })
    }
  })
  limitPages()
}
