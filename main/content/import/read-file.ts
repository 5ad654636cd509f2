import { MAX_IMPORT_ROWS, type ImportChoices } from '@shared/importing'
import { Problem } from '../../common/problem'
import { decodeText, encodingOf } from '../../storage/decode'
import { limitBytes } from './bytes'
import { checkEntries } from './check-entries'
import { HEAD_ROWS, limitRows, type Draft } from './draft'
import { isDta, readDta } from './dta'
import { readJsonPuzzles } from './json-puzzles'
import { isJson, memberOf, parseJson, plainOf } from './json-tree'
import { isParts, readParts } from './parts'
import type { ImportJob, PartsReading, Progress, Reading, ShowReading } from './reading'
import { readText } from './text'
import { isZip, refuseUnsupported } from './unsupported'
import { readXlsx } from './xlsx'

/** Roughly how much of an import's time goes on finding its rows. */
const SPLIT_SHARE = 0.2

/** A chat or a web page puts these around what is copied from it. */
const CODE_FENCE = /^```\w* *$/gm

const GUESSED_ENCODING =
  'The file is not Unicode, and was read as Windows-1252. If letters look wrong, save it as UTF-8.'

function textOf(bytes: Uint8Array): string {
  refuseUnsupported(bytes)
  // Old systems pad the end of a file with NUL or Ctrl+Z.
  const end = bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1
  const text = decodeText(encodingOf(bytes).startsWith('utf-16') ? bytes : bytes.subarray(0, end))
  if (text.trim() === '') throw new Problem('it is empty')
  const start = text.slice(0, 4000)
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0
  if (controls > 3 + start.length / 25 || start.includes('\0\0\0'))
    throw new Problem('it is not text; save it as XLSX, or as CSV in UTF-8')
  return text.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n').replace(CODE_FENCE, '')
}

/** A quick count, so that a file which is far too long is refused before any guessing. */
function leastRowsIn(lines: string[]): number {
  let [count, isQuoted] = [0, false]
  for (const line of lines) {
    if (!isQuoted && /[\p{L}\d]/u.test(line)) count++
    if (line.includes('"') && line.split('"').length % 2 === 0) isQuoted = !isQuoted
  }
  return count
}

/** Titles, headers and notes do not count towards the limit. They are found by reading only the start and the end. */
function limitLines(lines: string[], name: string, choices: ImportChoices): void {
  const count = leastRowsIn(lines)
  limitRows(count, HEAD_ROWS)
  if (count <= MAX_IMPORT_ROWS) return
  const ends = [...lines.slice(0, HEAD_ROWS * 4), ...lines.slice(-HEAD_ROWS)]
  limitRows(count, leastRowsIn(ends) - readText(ends, name, choices).entries.length)
}

function readContent({ name, bytes, choices }: ImportJob): Draft | PartsReading | ShowReading {
  if (isZip(bytes)) return readXlsx(bytes, choices)
  const text = textOf(bytes)
  const lines = text.split('\n')
  if (isJson(text)) {
    const { root, form } = parseJson(text, lines)
    if (memberOf(root, 'kind')?.value === 'wheelhouse-show') return { kind: 'show', json: plainOf(root) }
    return isParts(root) ? readParts(root) : readJsonPuzzles(root, form, choices)
  }
  limitLines(lines, name, choices)
  return choices.separator === undefined && isDta(lines, name) ? readDta(lines) : readText(lines, name, choices)
}

/** Detects the format from the content. Throws a `Problem` where none of it can be read. */
export async function readFile(job: ImportJob, progress?: Progress): Promise<Reading> {
  limitBytes(job.bytes.length)
  progress?.(0)
  const content = readContent(job)
  if ('kind' in content) return content
  if (!isZip(job.bytes) && encodingOf(job.bytes) === 'windows-1252') content.notes.push(GUESSED_ENCODING)
  return checkEntries(content, job, (share) => progress?.(SPLIT_SHARE + share * (1 - SPLIT_SHARE)))
}
