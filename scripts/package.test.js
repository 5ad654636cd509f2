import { convertIcon } from 'app-builder-lib/out/util/iconConverter.js'
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'

const config = await getConfig(process.cwd(), 'electron-builder.yml', null)
const validate = (config) => validateConfiguration(config, { isEnabled: false })

test("electron-builder.yml fits electron-builder's schema, which would catch a slip", async () => {
  await validate(config)
  await expect(validate({ ...config, electronFuses: { runAsNod: false } })).rejects.toThrow(/electronFuses/)
})

test.each([
  ['win', 'ico'],
  ['mac', 'icns'],
  ['linux', 'set'],
])("%s's icon is used as it is, with no converter to download", async (system, format) => {
  const source = resolve(config[system].icon)
  expect(source).toMatch(format === 'set' ? /icons$/ : new RegExp(`\\.${format}$`))
  const { icons } = await convertIcon({ sources: [source], fallbackSources: [], roots: [], format })
  expect(icons.length).toBeGreaterThan(0)
  expect(icons.filter(({ file }) => !file.startsWith(source))).toEqual([])
})

test('the portable app unpacks into a new folder at each start', () => {
  expect(config.portable.unpackDirName).toBe(true)
  // Its docs say `false`. If this line changes, see which value now leaves the name undefined.
  const source = readFileSync('node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js', 'utf8')
  expect(source).toContain('if (typeof unpackDirName === "string" || !unpackDirName) {')
})

test('an installed copy gets the Electron that the packages hold', () => {
  const { peerDependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(peerDependencies).toEqual({ electron: devDependencies.electron })
})
