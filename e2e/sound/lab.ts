import { _electron } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { recordings } from '../../scripts/build/recordings.js'
import { SWITCHES } from '../support/wheelhouse'

const here = (path: string) => resolve(import.meta.dirname, path)

async function bundle(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': here('../../shared') } },
    plugins: [recordings()],
    build: {
      write: false,
      minify: false,
      assetsDir: '.',
      rollupOptions: {
        input: here('page.ts'),
        preserveEntrySignatures: 'strict',
        output: { format: 'iife', name: 'lab' },
      },
    },
  })
  const [result] = [built].flat()
  if (!('output' in result)) throw new Error('Vite built nothing.')
  return result.output[0].code
}

/** The built app's own files. Their names hold a hash of their bytes, so a build that is out of date is noticed. */
function shippedSounds(): Record<string, Buffer> {
  const folder = here('../../out/renderer/assets')
  const names = readdirSync(folder).filter((name) => name.endsWith('.mp3'))
  return Object.fromEntries(names.map((name) => [`/${name}`, readFileSync(join(folder, name))]))
}

/** A mono WAV at 44.1 kHz: a second of silence, then half a second of A5. */
export function toneFile(amplitude: number): Buffer {
  const rate = 44_100
  const samples = Int16Array.from({ length: rate * 1.5 }, (_, index) =>
    index < rate ? 0 : Math.round(32_767 * amplitude * Math.sin((2 * Math.PI * 880 * index) / rate)),
  )
  const header = Buffer.alloc(44)
  header.write('RIFF....WAVEfmt ....................data')
  header.writeUInt32LE(36 + samples.byteLength, 4)
  header.writeUInt32LE(16, 16)
  header.writeUInt16LE(1, 20)
  header.writeUInt16LE(1, 22)
  header.writeUInt32LE(rate, 24)
  header.writeUInt32LE(rate * 2, 28)
  header.writeUInt16LE(2, 32)
  header.writeUInt16LE(16, 34)
  header.writeUInt32LE(samples.byteLength, 40)
  return Buffer.concat([header, Buffer.from(samples.buffer)])
}

/** A bare Electron window that holds the sound module, served from loopback with a few files of a host's. */
export async function openLab(switches = ['--use-fake-device-for-media-stream', '--disable-audio-output']) {
  const files: Record<string, string | Buffer> = {
    '/': '<!doctype html><meta charset="utf-8"><script src="lab.js"></script>',
    '/lab.js': await bundle(),
    ...shippedSounds(),
    '/loud.wav': toneFile(1),
    '/quiet.wav': toneFile(0.02),
    '/silent.wav': toneFile(0),
    '/notes.mp3': 'This is no sound file.',
  }
  const server = createServer(({ url = '' }, response) => response.writeHead(url in files ? 200 : 404).end(files[url]))
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))

  const profile = await mkdtemp(join(tmpdir(), 'wheelhouse-sound-'))
  const app = await _electron.launch({
    args: [here('main.js'), `--user-data-dir=${profile}`, ...switches, ...SWITCHES],
  })
  const page = await app.firstWindow()
  await page.waitForLoadState()
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)

  async function close() {
    await app.close()
    server.close()
    await rm(profile, { recursive: true, force: true })
  }
  return { app, page, close }
}
