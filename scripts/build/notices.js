import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Each of these asks only that its notice goes with the app. Any other needs a person to read it first. */
const ALLOWED = ['MIT', 'Zlib', 'ISC', 'BSD-2-Clause', 'BSD-3-Clause', '0BSD', 'Apache-2.0', 'BlueOak-1.0.0', 'OFL-1.1']
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice)(\b|_)/i

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim()

/** The folder of the package that a bundled module came from, or undefined for the app's own. */
export const packageFolderOf = (id) => /^\0?(.*node_modules\/(@[^/]+\/)?[^/]+)\//.exec(id.replaceAll('\\', '/'))?.[1]

function noticeOf(folder, root) {
  const { name, version, license, author } = JSON.parse(read(join(folder, 'package.json')))
  const terms = String(license).split(' AND ')
  if (!terms.every((each) => ALLOWED.includes(each)))
    throw new Error(`${name} is bundled, and its licence (${license}) is not among those in scripts/build/notices.js.`)

  const title = `${name} ${version} (${license})`
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file))
  if (files.length > 0) return { title, text: files.map((file) => read(join(folder, file))).join('\n\n') }
  const holder = author?.name ?? author
  if (license !== 'MIT' || !holder) throw new Error(`${name} is bundled, and its package holds no licence text.`)
  // It names its licence and its author, and leaves out the text.
  return { title, text: read(join(root, 'LICENSE')).replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`) }
}

/** A title and a text for each package among these modules, and for each file in data/licences. */
export function noticesFor(moduleIds, root) {
  const folders = new Set([...moduleIds].map(packageFolderOf).filter(Boolean))
  const packages = new Map([...folders].map((folder) => noticeOf(folder, root)).map((each) => [each.title, each]))
  const data = readdirSync(join(root, 'data/licences')).map((file) => ({
    title: `Word list: ${file.replace(/\.txt$/, '')}`,
    text: read(join(root, 'data/licences', file)),
  }))
  return [...[...packages.values()].sort((a, b) => a.title.localeCompare(b.title, 'en')), ...data]
}

export const PREFACE = `Wheelhouse includes the libraries, fonts and word lists below, each under its own licence.
It runs on Electron. A package holds Electron's notice as LICENSE.electron.txt, and Chromium's as LICENSES.chromium.html.`

export function printNotices(notices) {
  const rule = '='.repeat(80)
  return `${[PREFACE, ...notices.map(({ title, text }) => `${rule}\n${title}\n${rule}\n\n${text}`)].join('\n\n')}\n`
}
