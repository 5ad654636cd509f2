import { isBuzzDevice } from '@shared/handsets'
import { protocol, session, type HIDDevice, type ProtocolResponse } from 'electron'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { contentTypeOf, POLICY } from '../common/pages'
import { BUILD_ROOT } from './paths'

export const ORIGIN = 'app://wheelhouse'

/** Choosing a sound output needs the first two, and Buzz! handsets the last. No page ever asks for a microphone. */
const CHECKS_ALLOWED = ['media', 'speaker-selection', 'hid']

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true, stream: true },
    },
  ])
}

/** A page gets no permission but the choice of a sound output and the use of Buzz! handsets, and can save no file. */
function limitPages(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'speaker-selection'),
  )
  defaultSession.setPermissionCheckHandler(
    (_contents, permission, _origin, { mediaType }) => CHECKS_ALLOWED.includes(permission) && mediaType !== 'video',
  )
  defaultSession.setDevicePermissionHandler(
    ({ deviceType, device }) => deviceType === 'hid' && isBuzzDevice(device as HIDDevice),
  )
  defaultSession.on('will-download', (event) => event.preventDefault())
}

const NOT_FOUND: ProtocolResponse = { statusCode: 404, path: devNull }

function answerTo(url: string, mediaFolder: string): ProtocolResponse {
  const [, folder, file] =
    /^\/(console|board|identify|help|assets|media)\/(\w[\w.-]*)$/.exec(new URL(url).pathname) ?? []
  if (!folder || !file) return NOT_FOUND
  const elsewhere: Record<string, string> = { media: mediaFolder, help: join(BUILD_ROOT, 'help') }
  const path = join(elsewhere[folder] ?? join(BUILD_ROOT, 'renderer', folder), file)
  const headers = { 'content-type': contentTypeOf(folder, file), 'content-security-policy': POLICY }
  return { path, headers }
}

/** Serves the built pages and the host's own media, one folder deep, and nothing else. */
export function servePages(mediaFolder: string): void {
  // `protocol.handle` would load Node's whole `fetch` and stream each file through it, which costs a start 100 ms.
  // Given a path, Chromium reads the file itself, by ranges where a video asks for them.
  protocol.registerFileProtocol('app', ({ url }, answer) => answer(answerTo(url, mediaFolder)))
  limitPages()
}
