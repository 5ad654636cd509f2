import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'

test('when the download is refused, the problem names the override', async () => {
  // Inside node_modules, so that the copy of Electron's package finds what it depends on.
  mkdirSync('node_modules/.cache', { recursive: true })
  const project = mkdtempSync('node_modules/.cache/checkout-')
  const withoutProgram = (path) => !/electron[\\/](dist|path\.txt)$/.test(path)
  cpSync('node_modules/electron', join(project, 'node_modules/electron'), { recursive: true, filter: withoutProgram })
  for (const file of ['scripts/provision.js', 'package.json']) cpSync(file, join(project, file))

  let requests = 0
  const mirror = createServer((_request, response) => (requests++, response.writeHead(404).end()))
  await new Promise((listening) => mirror.listen(0, '127.0.0.1', listening))
  onTestFinished(() => {
    mirror.close()
    rmSync(project, { recursive: true })
  })

  const env = {
    PATH: process.env.PATH,
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_config_cache: 'cache',
  }
  const script = 'import("./scripts/provision.js").then(({ findElectron }) => console.log(findElectron().problem))'
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], { cwd: project, env })
  expect(requests).toBeGreaterThan(0)
  expect(stdout).toMatch(/Electron could not be downloaded\..*ELECTRON_OVERRIDE_DIST_PATH/)
})
