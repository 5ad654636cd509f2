import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The bundle runs from `out/main`. */
export const BUILD_ROOT = join(dirname(fileURLToPath(import.meta.url)), '..')
export const APP_ROOT = join(BUILD_ROOT, '..')
