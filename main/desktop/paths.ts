import { join } from 'node:path'

/** The bundle runs from `out/main`. */
export const BUILD_ROOT = join(import.meta.dirname, '..')
export const APP_ROOT = join(BUILD_ROOT, '..')
