import { appendFileSync, mkdirSync } from 'node:fs'
import { EOL } from 'node:os'
import { dirname, join } from 'node:path'

/** A full file becomes `wheelhouse.old.log`, so there are never more than two. */
export const MAX_LOG_BYTES = 512 * 1024
const MAX_ENTRY_LENGTH = 2000
const MAX_WAITING = 100
/** Lines are written after this delay, so that logging never slows start-up or a step. */
const WAIT_MS = 1500

/** A long word that is not part of a path. It may be a token. */
const LONG_WORD = /(?<![\w/\\.-])[\w-]{20,}(?![\w/\\-]|\.\w)/g
const NAME_IN_CODE = /^([a-z]*([A-Z][a-z]{2,})+|[A-Z_]+)$/

let path: string | null = null
const waiting: string[] = []
let last = ''
let timer: ReturnType<typeof setTimeout> | undefined
let writer: Promise<(text: string) => void> | undefined

export const logFileIn = (dataDir: string): string => join(dataDir, 'logs', 'wheelhouse.log')

/** A host may send the log to anyone. An error quotes what it could not read, and that may be an answer. */
export function withoutSecrets(text: string): string {
  return text
    .replace(/["“].*["”]/s, '[quote]')
    .replace(/\b(?:https?|wss?):\/\/\S+/gi, '[link]')
    .replace(LONG_WORD, (word) => (NAME_IN_CODE.test(word) ? word : '[token]'))
}

async function loadWriter(file: string): Promise<(text: string) => void> {
  // Its build for Electron would give every page a way to write here.
  const { default: logger } = await import('electron-log/node')
  logger.transports.console.writeFn = () => undefined
  Object.assign(logger.transports.file, {
    resolvePathFn: () => file,
    format: '{text}',
    maxSize: MAX_LOG_BYTES,
    // An exit would lose lines that were still on their way.
    sync: true,
  })
  return (text) => logger.info(text)
}

const takeWaiting = (): string => waiting.splice(0).join(EOL)

async function writeInBackground(): Promise<void> {
  try {
    const write = path && (await (writer ??= loadWriter(path)))
    if (write && waiting.length > 0) write(takeWaiting())
  } catch {
    // The show matters more than its log.
  }
  timer = undefined
}

/** Writes at once, for when the process is exiting. */
export function writeLogNow(): void {
  if (path === null || waiting.length === 0) return
  try {
    mkdirSync(dirname(path), { recursive: true })
    appendFileSync(path, takeWaiting() + EOL)
  } catch {
    // As above.
  }
}

export function openLog(dataDir: string): void {
  path = logFileIn(dataDir)
  writer = undefined
}

export function log(text: string): void {
  if (text === last || waiting.length >= MAX_WAITING) return
  last = text
  waiting.push(`${new Date().toISOString()} ${withoutSecrets(text).slice(0, MAX_ENTRY_LENGTH)}`)
  timer ??= setTimeout(() => void writeInBackground(), WAIT_MS).unref()
}
