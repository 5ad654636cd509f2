import { execFile } from 'node:child_process'
import { expect, test, THREE } from '../support/served'

const run = (...args) =>
  new Promise((ended) =>
    execFile(process.execPath, ['scripts/wheelhouse.js', ...args], (error, stdout, stderr) =>
      ended({ code: error?.code ?? 0, stdout, stderr }),
    ),
  )

test('serve names a port in use and a data folder in use, and prints renewed links', async ({ served }) => {
  await served.start(...THREE, '--preset', 'tv')
  expect((await served.state()).show.presetName).toBe('TV')
  const { port } = new URL(served.origin)
  expect(await run('serve', '--port', port, '--data-dir', `${served.dataDir}/other`)).toEqual({
    code: 1,
    stdout: '',
    stderr: `wheelhouse: Port ${port} is in use by another program. Close that, or choose another port.\n`,
  })
  expect(await run('serve', '--port', '0', '--data-dir', served.dataDir)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^wheelhouse: Wheelhouse is already running with the data folder .*\n$/),
  })

  const { token } = await (
    await served.request('/api/command', { method: 'POST', body: '{"type":"renew-links"}' })
  ).json()
  await expect.poll(() => served.printed).toContain(`Token: ${token}`)
  await served.stop()
  expect(served.child.exitCode).toBe(0)
})

test('npm start says why it has no Electron, and serves the show', async ({ served }) => {
  const reasons = [[{ DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: served.dataDir }, /no Electron in that folder/]]
  if (process.platform === 'linux') reasons.push([{ DISPLAY: '' }, /no display/])
  for (const [env, reason] of reasons) {
    await served.startBy(['scripts/start.js'], env, THREE)
    expect(served.printed).toMatch(reason)
    await served.command('next')
    await served.stop()
  }
})
