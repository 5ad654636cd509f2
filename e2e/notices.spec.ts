import { expect, test } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim()
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file))

/** The build finds its libraries in the bundles. This finds them in the source, so the two check each other. */
function importedLibraries() {
  const { devDependencies } = JSON.parse(read('package.json'))
  const source = ['main', 'renderer', 'shared']
    .flatMap(filesIn)
    .filter((file) => /\.(ts|vue)$/.test(file) && !/\.(test|d)\.ts$|\btesting\b/.test(file))
    .map((file) => read(file).replace(/^import type .*$/gm, ''))
    .join('\n')
  const isImported = (name) => new RegExp(`(from |import[ (])'${name}['/]`).test(source)
  return Object.keys(devDependencies).filter((name) => name !== 'electron' && isImported(name))
}

test('the notices name each library that the app imports, at the version that is installed', () => {
  const notices = read('out/THIRD-PARTY-NOTICES.txt')
  // Vue's own package only passes on its parts.
  const names = importedLibraries().map((name) => (name === 'vue' ? '@vue/runtime-core' : name))
  expect(names).toEqual(expect.arrayContaining(['zod', 'fastify', 'pinia', 'electron-log']))
  const titles = names.map((name) => `${name} ${JSON.parse(read(`node_modules/${name}/package.json`)).version}`)
  expect(titles.filter((title) => !notices.includes(`\n${title} (`))).toEqual([])
})

test('the notices hold the whole licence of each font and word list', () => {
  const notices = read('out/THIRD-PARTY-NOTICES.txt')
  const fonts = readdirSync('out/renderer/assets').filter((file) => /\.(woff2?|[ot]tf)$/.test(file))
  expect(fonts).not.toEqual([])
  const licences = fonts.map(
    (file) => `node_modules/@expo-google-fonts/${file.split('_')[0].toLowerCase()}/LICENSE_FONT`,
  )
  expect([...licences, ...filesIn('data/licences')].filter((path) => !notices.includes(read(path)))).toEqual([])
})
