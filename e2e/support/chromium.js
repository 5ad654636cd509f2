import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The headless shell has no tabs or toolbar to draw, so it is the quickest. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
]
const FOLDERS = (process.env.PATH ?? '').split(delimiter)

/** Undefined where there is none on PATH. */
export const chromiumPath = NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync)
