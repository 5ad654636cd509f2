import { unzipSync, zipSync } from 'fflate'
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { assetOf, film, logo, putAsset, slide } from '../testing/media'
import { TestEditor } from '../testing/test-editor'

const mediaOf = ({ dataDir }) => (existsSync(join(dataDir, 'media')) ? readdirSync(join(dataDir, 'media')).sort() : [])
const until = (isSo) => vi.waitUntil(isSo, { interval: 2, timeout: 20_000 })

const saved = (app, planId) => app.saved('export-plan', { planId })

async function party() {
  const app = new TestEditor()
  const picture = await assetOf(app, 'picture', 'acme.svg', logo())
  const video = { ...(await assetOf(app, 'video', 'ceo.webm', film())), seconds: 3 }
  const planId = app.planWith([app.packWith('Ours', 'Coffee break')], (plan) => {
    plan.look.logo = picture
    plan.rundown.splice(1, 0, slide({ pictures: [picture] }), slide({ video }, 'film'))
  })
  return { app, planId, video, path: await saved(app, planId) }
}

async function opened(path) {
  const app = new TestEditor()
  app.app.openFile(path)
  await until(() => app.workshop.importing.progress === null)
  return app
}

test('a file is stored once, whatever it is called', async () => {
  const app = new TestEditor()
  const [one, other] = [
    await assetOf(app, 'picture', 'a.png', logo()),
    await assetOf(app, 'picture', '../b.exe', logo()),
  ]
  expect([other, mediaOf(app)]).toEqual([{ name: 'b.exe', file: one.file }, [expect.stringMatching(/^\w{32}\.svg$/)]])
})

test.each([
  ['picture', 'notes.png', 'Hello', 'it is not a picture'],
  ['picture', 'empty.png', '', 'it is not a picture'],
  ['video', 'talk.avi', 'RIFF....AVI ', 'it is not a video that can be played'],
  ['sound', 'song.mp3', '<html>Not found</html>', 'it is not a sound'],
])('a %s called %s that is none is named, and not kept', async (kind, name, content, cause) => {
  const app = new TestEditor()
  expect((await putAsset(app, kind, name, Buffer.from(content))).problem).toContain(`Cannot use ${name}: ${cause}`)
  expect(mediaOf(app)).toEqual([])
})

test('a file past its limit is refused before it is read', async () => {
  const app = new TestEditor()
  writeFileSync((app.picked = join(app.saveFolder, 'long.webm')), film())
  truncateSync(app.picked, 2 ** 30 + 1)
  app.do('choose-asset', { kind: 'video', request: 'a' })
  await until(() => app.view.addedAsset)
  expect([app.view.addedAsset.problem, mediaOf(app)]).toEqual(['Cannot use long.webm: it is larger than 1024 MB.', []])
})

test('a show with media opens whole on another machine, from a path or from its bytes', async () => {
  const { app, planId, video, path } = await party()
  const dropped = new TestEditor()
  await dropped.preview('import-bytes', { name: 'x.wheelhouse', bytes: readFileSync(path), sealed: false })
  for (const other of [await opened(path), dropped]) {
    const plan = other.ask('plan', { planId: other.do('finish-import').planId })
    expect({ ...plan, packs: [] }).toEqual({ ...app.ask('plan', { planId }), packs: [] })
    expect(other.answers({ packIds: plan.packs })).toEqual(['COFFEE BREAK'])
    expect(mediaOf(other)).toEqual(mediaOf(app))
    expect(readFileSync(join(other.dataDir, 'media', video.file)).equals(film())).toBe(true)
  }
})

test('a show with no media stays JSON', async () => {
  const app = new TestEditor()
  const path = await saved(
    app,
    app.planWith(undefined, (plan) => plan.rundown.splice(1, 0, slide({}))),
  )
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ kind: 'wheelhouse-show', format: 1 })
})

const declaring = (size) => (bytes) => {
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
  return bytes
}
const rezipped = (change) => (bytes) => Buffer.from(zipSync(change(unzipSync(bytes))))
const withFiles = (count, size, name = undefined) =>
  rezipped((files) => ({
    'wheelhouse-show.json': files['wheelhouse-show.json'],
    ...Object.fromEntries(
      Array.from({ length: count }, (_, n) => [
        name ?? `media/${String(n).padStart(32, '0')}.png`,
        new Uint8Array(size),
      ]),
    ),
  }))

test.each([
  ['cut short', (bytes) => bytes.subarray(0, 9000), 'it is damaged or cut short'],
  ['holding other bytes than its name says', withFiles(1, 10), 'it is damaged or cut short'],
  ['with too many files', withFiles(501, 1), 'it has more than 500 pictures'],
  [
    'with a file that unpacks too large',
    (bytes) => declaring(2 ** 31)(withFiles(1, 10)(bytes)),
    'a file in it is larger than 1024 MB',
  ],
  [
    'with a file that is larger than it says',
    (bytes) => declaring(10)(withFiles(1, 5e6)(bytes)),
    'it is damaged or cut short',
  ],
  ['with a path out of its folder', withFiles(1, 10, '../settings.json'), 'it is damaged or cut short'],
])('a show file %s is refused by its cause, and leaves nothing', async (_, spoil, cause) => {
  const { path } = await party()
  writeFileSync(path, spoil(readFileSync(path)))
  const app = await opened(path)
  expect([app.workshop.importing.preview.problem, mediaOf(app)]).toEqual([expect.stringContaining(cause), []])
})
