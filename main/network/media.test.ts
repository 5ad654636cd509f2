import { expect, test, vi } from 'vitest'
import { assetOf, film, slide } from '../content/testing/media'
import { TestServer } from './testing/test-server'

test('a video goes to a second screen by ranges, and only with a token', async () => {
  const server = await TestServer.open()
  const { file } = await assetOf(server, 'video', 'ceo.webm', film())
  const ask = (headers, token = server.tokenOf('board'), name = file) =>
    server.request(`GET /media/${name}`, { token, headers })
  expect(await ask({ range: 'bytes=4-7' })).toMatchObject({
    status: 206,
    text: 'PK\x07\x08',
    headers: { 'content-range': 'bytes 4-7/200004', 'content-type': 'video/webm', 'accept-ranges': 'bytes' },
  })
  const refused = await Promise.all([
    ask({ range: 'bytes=999999-' }),
    ask({}, 'wrong'),
    ask({}, undefined, `${'0'.repeat(32)}.webm`),
  ])
  expect(refused.map(({ status }) => status)).toEqual([416, 401, 404])
})

test('a browser fetches a show with media by its address', async () => {
  const server = await TestServer.open({})
  const video = { ...(await assetOf(server, 'video', 'ceo.webm', film())), seconds: 2 }
  await server.post({ type: 'new-plan', preset: 'classic', length: 'full' })
  const { planId } = server.view.workshop.outcome
  const plan = server.app.router.ask({ type: 'plan', planId })
  await server.post({
    type: 'save-plan',
    planId,
    label: 'Edit',
    plan: { ...plan, rundown: plan.rundown.toSpliced(1, 0, slide({ video })) },
  })
  await server.post({ type: 'export-plan', planId })
  const { name, url } = await vi.waitUntil(() => server.view.workshop.outcome?.download, { timeout: 20_000 })
  const { text } = await server.request(`GET ${url}`, { token: server.tokenOf('host') })
  expect([name, text.slice(30, 50)]).toEqual(['Full show.wheelhouse', 'wheelhouse-show.json'])
})

test("a second screen with sound plays the show's own sounds and the soundboard, and learns no file's name", async () => {
  const server = await TestServer.open({})
  const theme = await assetOf(server, 'sound', 'Acme jingle.mp3', Buffer.from('494433040000ff', 'hex'))
  await server.post({ type: 'new-plan', preset: 'classic', length: 'full' })
  const { planId } = server.view.workshop.outcome
  const plan = server.app.router.ask({ type: 'plan', planId })
  await server.post({ type: 'save-plan', planId, label: 'Edit', plan: { ...plan, look: { sounds: { theme } } } })
  await server.post({ type: 'new-show', names: ['Ann', 'Bo'], preset: 'classic', plan: planId })
  const screen = await server.connect('board', 'sound=1')
  await server.post({ type: 'play-sound', sound: 'applause' })
  await screen.latest()

  const { files, asked } = screen.frames.findLast(({ type }) => type === 'view').sound
  expect(files).toEqual({ theme: { name: 'theme', url: `/media/${theme.file}` } })
  expect(asked).toEqual({ sound: 'applause', count: 1 })
  expect((await server.request(`GET ${files.theme.url}`, { token: server.tokenOf('board') })).status).toBe(200)
})
