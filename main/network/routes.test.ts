import { once } from 'node:events'
import { existsSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { localAddresses } from './addresses'
import { ANSWER, TestServer, THREE, until } from './testing/test-server'

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
}

async function withLogo() {
  const server = await TestServer.open()
  const bytes = Buffer.from('<svg/>').toString('base64')
  await server.post({ type: 'put-media', slot: 'logo', name: '../../logo.png', bytes }, '/api/upload')
  return server
}

test('the server is off, and has stored nothing, until the host turns it on', async () => {
  const server = new TestServer()
  await server.app.network.start()
  expect(server.view.network).toMatchObject({ reach: 'off', links: null, apiToken: null })
  expect([server.plans, existsSync(join(server.dataDir, 'network.json'))]).toEqual([[], false])

  for (const reach of ['local', 'lan']) {
    server.send({ type: 'set-network', reach, ...(reach === 'local' && { port: 0 }) })
    await server.app.network.settled
    expect((await server.request('GET /api/state')).status).toBe(401)
  }
  expect(server.plans.map(({ host }) => host)).toEqual(['127.0.0.1', '0.0.0.0'])
  expect(new Set(['host', 'board', 'buzzer'].map((role) => server.tokenOf(role))).size).toBe(3)
  if (process.platform !== 'win32') expect(statSync(join(server.dataDir, 'network.json')).mode & 0o077).toBe(0)

  server.send({ type: 'set-network', reach: 'off' })
  await server.app.network.settled
  await expect(server.request('GET /api/state')).rejects.toThrow('ECONNREFUSED')
})

test('every role against every route', async () => {
  const server = await withLogo()
  const tokens = [undefined, 'f'.repeat(32), ...['buzzer', 'board', 'host'].map((role) => server.tokenOf(role))]
  const expected = {
    'GET /console': [401, 401, 403, 403, 200],
    'GET /board': [401, 401, 403, 200, 403],
    'GET /buzzer': [401, 401, 200, 403, 403],
    'GET /api/state': [401, 401, 200, 200, 200],
    'GET /api/socket': [401, 401, 101, 101, 101],
    'POST /api/command': [401, 401, 403, 403, 200],
    'POST /api/upload': [401, 401, 403, 403, 200],
    [`GET ${server.board.look.logo}`]: [401, 401, 200, 200, 200],
    'GET /assets/a.js': [200, 200, 200, 200, 200],
    'GET /api/command': [404, 404, 404, 404, 404],
  }
  const found = {}
  for (const route of Object.keys(expected)) {
    const options = { body: '{"type":"next"}', headers: route.includes('socket') ? UPGRADE : {} }
    found[route] = []
    for (const token of tokens) found[route].push((await server.request(route, { token, ...options })).status)
  }
  expect(found).toEqual(expected)
  expect(server.view.show.step).toBe(2)
})

test('each token gets its own view, and only the host’s holds the answer or a token', async () => {
  const server = (await TestServer.open()).openRound()
  const stateFor = async (role) => (await server.request('GET /api/state', { token: server.tokenOf(role) })).text
  const { puzzle } = JSON.parse(await stateFor('host')).show
  expect(puzzle.tiles.map(({ character }) => character).join('')).toBe(ANSWER.replaceAll(' ', ''))
  expect(JSON.parse(await stateFor('board'))).toEqual(server.boardMessages.at(-1).view)
  expect(Object.keys(JSON.parse(await stateFor('buzzer')))).toEqual(['look', 'players', 'you'])
  for (const role of ['board', 'buzzer']) expect(await stateFor(role)).not.toMatch(/"character"|[\da-f]{32}/)
})

test('a token in the address opens a page, and the page’s cookie only its media', async () => {
  const server = await withLogo()
  const token = server.tokenOf('host')
  const page = await server.request(`GET /console?token=${token}`)
  expect(page).toMatchObject({ text: 'this is console/index.html', headers: { 'referrer-policy': 'no-referrer' } })
  const headers = { cookie: page.headers['set-cookie'][0].split(';')[0] }
  expect((await server.request(`GET ${server.board.look.logo}`, { headers })).text).toBe('<svg/>')
  for (const route of ['GET /api/state', 'POST /api/command'])
    expect((await server.request(`${route}?token=${token}`, { headers })).status).toBe(401)
})

test.each([
  [{ host: 'elsewhere.example' }, 'wrong-host'],
  [{ host: '127.0.0.1.elsewhere.example:80' }, 'wrong-host'],
  [{ host: 'localhost@elsewhere.example' }, 'wrong-host'],
  [{ origin: 'http://elsewhere.example' }, 'wrong-origin'],
  [{ origin: 'http://127.0.0.1:1' }, 'wrong-origin'],
])('%j is refused even with the host’s token', async (headers, refused) => {
  const server = await TestServer.open()
  for (const route of ['GET /console', 'GET /api/state', 'POST /api/command', 'GET /api/socket']) {
    const { status, text } = await server.request(route, {
      token: server.tokenOf('host'),
      headers: { ...headers, ...(route.includes('socket') && UPGRADE) },
      body: '{"type":"next"}',
    })
    expect([route, status, JSON.parse(text).refused]).toEqual([route, 403, refused])
  }
  expect(server.view.show.step).toBe(0)
})

test.each(['null', 'file://'])(
  'a plugin with the origin %s reaches the API with the host’s token alone',
  async (origin) => {
    const server = await TestServer.open()
    const ask = async (route, token) => {
      const headers = { origin, ...(route.includes('socket') && UPGRADE) }
      const response = await server.request(route, { token, headers, body: '{"type":"next"}' })
      return [response.status, response.headers['access-control-allow-origin']]
    }
    const host = server.tokenOf('host')
    expect(await ask('OPTIONS /api/command')).toEqual([204, '*'])
    expect(await ask('POST /api/command', host)).toEqual([200, '*'])
    expect((await ask(`GET /api/socket?token=${host}`))[0]).toBe(101)
    expect(await ask('GET /console', host)).toEqual([403, undefined])
    for (const token of [undefined, 'wrong', server.tokenOf('board'), server.tokenOf('buzzer')]) {
      for (const route of ['GET /api/state', 'POST /api/command', 'GET /api/socket'])
        expect(await ask(route, token)).toEqual([403, undefined])
    }
    expect(server.view.show.step).toBe(1)
  },
)

test('no file is served but the built pages and the media in use', async () => {
  const server = await withLogo()
  writeFileSync(join(server.dataDir, 'media', 'unused.png'), 'private')
  const paths = ['/beside.txt', '/identify/index.html', '/console/index.html', '/assets/', '/media/unused.png']
  for (const up of ['../', '..%2f', '%2e%2e/', '..%5c', '..\\'])
    paths.push(`/assets/${up}beside.txt`, `/media/${up}network.json`)
  for (const path of [...paths, '/assets/a.js%00', '/media/%']) {
    const { status, text } = await server.request(`GET ${path}`, { token: server.tokenOf('host') })
    expect([path, [400, 404].includes(status), JSON.parse(text).refused]).toEqual([path, true, expect.any(String)])
  }
})

test('no command reads or writes a path that a client names', async () => {
  const server = await TestServer.open({})
  writeFileSync(join(server.dataDir, 'outside.jsonl'), 'private')
  for (const command of [
    { type: 'open-show', id: '../outside' },
    { type: 'export-results', showId: '../outside' },
    { type: 'delete-pack', packId: '../settings' },
    { type: 'export-plan', planId: '../network' },
  ])
    expect(await server.post(command)).toMatchObject({
      status: 409,
      message: expect.stringMatching(/no such|no longer/),
    })
  for (const command of [
    { type: 'pick-import', sealed: false },
    { type: 'choose-media', slot: 'logo' },
  ])
    expect(await server.post(command)).toMatchObject({ status: 409, refused: 'desktop-only' })
  const exported = await server.post({ type: 'export-pack', packId: server.view.workshop.packs[0].id, format: 'csv' })
  expect(exported.file).toEqual({
    name: expect.stringMatching(/\.csv$/),
    text: expect.stringContaining('Same Letter,SAFE & SOUND'),
  })
})

test('a dead link shows a page that repeats nothing of the request', async () => {
  const server = await TestServer.open()
  const { status, text } = await server.request('GET /buzzer?token=<b>x</b>', { headers: { accept: 'text/html' } })
  expect([status, text.includes('<b>')]).toEqual([401, false])
  expect(text).toContain('is wrong, or has been renewed')
})

test.each([
  ['', /not JSON/],
  ['{"type":', /not JSON/],
  ['[]', /is an object/],
  ['null', /is an object/],
  ['{}', /no such command/, 'type'],
  ['{"type":"dance"}', /no such command/, 'type'],
  ['{"type":"jump"}', /expected number/, 'segment'],
  ['{"type":"step","command":{"type":"add-seat","name":" "}}', /^A name cannot be empty\.$/, 'command.name'],
  ['{"type":"solo","move":{"type":"set-turns","turns":0}}', /^A round has from/, 'move.turns'],
  ['{"type":"next","also":1}', /also/],
  ['{"type":"step","command":{"type":"call-letter","letter":7}}', /expected string/, 'command.letter'],
  [`{"type":"jump","segment":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /expected number/, 'segment'],
])('malformed command %# gets 400 and its cause', async (body, message, field = undefined) => {
  const server = await TestServer.open()
  expect(await server.post(body)).toEqual({
    status: 400,
    refused: 'malformed',
    message: expect.stringMatching(message),
    field,
  })
  expect(server.view.show.step).toBe(0)
})

test('a command that is too large, or that the rules refuse, says so', async () => {
  const server = await TestServer.open()
  expect(await server.post({ type: 'import-text', sealed: false, text: 'x'.repeat(300_000) })).toEqual({
    status: 413,
    refused: 'too-large',
    message: 'A message may be at most 256 KB.',
  })
  expect(await server.post({ type: 'spin' })).toMatchObject({ status: 409, refused: 'not-now' })
  expect(await server.post({ type: 'undo', at: 5 })).toMatchObject({ status: 409, refused: 'stale' })
})

test('a flood of requests gets 429, and uses up nothing of the host’s', async () => {
  const server = await TestServer.open()
  const knock = () => server.request('GET /api/state', { token: 'wrong' })
  let answers = []
  for (let wave = 0; wave < 20 && !answers.some(({ status }) => status === 429); wave++)
    answers = await Promise.all(Array.from({ length: 100 }, knock))
  expect(answers.find(({ status }) => status === 429).headers['retry-after']).toBe('1')
  expect(await server.post({ type: 'next' })).toEqual({ status: 200, ok: true })
})

test('a port in use is named, and a free one is a command away', async () => {
  const squatter = createServer()
  await once(squatter.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void squatter.close())
  const { port } = squatter.address()
  const server = new TestServer(THREE)
  server.send({ type: 'set-network', reach: 'local', port })
  await until(() => expect(server.view.network.problem).toContain(`Port ${port} is in use by another program.`))
  server.play('go-on').send({ type: 'set-network', port: 0 })
  await until(() => expect(server.view.network).toMatchObject({ problem: null, links: expect.any(Object) }))
})

test('the links use the address that a guest’s phone can reach', () => {
  const at = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }]
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    vboxnet0: at('192.168.56.1'),
    eth0: at('169.254.3.3'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('10.0.0.8')],
  }
  expect(localAddresses(interfaces)).toEqual(['10.0.0.8', '169.254.3.3', '192.168.56.1', '172.17.0.1'])
})
