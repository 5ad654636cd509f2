import { Problem } from '../../common/problem'
import { encodingOf } from '../../storage/decode'
import { isKnownFormat } from '../../storage/upgrades'
import { PACK_UPGRADES } from '../packs/pack'
import { limitBytes } from './readers/bytes'
import { checkEntries } from './check-entries'
import { garbledDoubt } from './garbled'
import { isPlainlyHeader, isUsualCategory, kindOfKey } from './mapping/headings'
import { isParts, readParts } from './parts'
import { readPuzzles } from './read-puzzles'
import { isDta, readDta } from './readers/dta'
import { shareOf } from './readers/grid'
import { jsonGrids } from './readers/json-grids'
import { memberOf, parseJson, plainOf, textOf, type Json } from './readers/json-tree'
import { readOfficeFile } from './readers/office'
import { decoded, linesOf, textSource } from './readers/text'
import { isZip, refuseUnsupported, refuseUnsupportedText } from './readers/unsupported'
import type { Draft, ImportJob, PartsReading, Progress, Reading, ShowReading } from './reading'

/** Roughly how much of an import's time goes on finding its rows. */
const SPLIT_SHARE = 0.2
/** Other encodings are tried on this much of a file. */
const TRIAL_BYTES = 100_000

/** `vowels` and `given` may be inside `alphabet` or next to it. */
function alphabetOf(root: Json): Draft['alphabet'] {
  const alphabet = memberOf(root, 'alphabet')
  const within = alphabet?.kind === 'object' ? alphabet : undefined
  const parts = [
    within ? memberOf(within, 'letters', 'name') : alphabet,
    ...['vowels', 'given'].map((name) => (within && memberOf(within, name)) ?? memberOf(root, name)),
  ]
  const [letters = '', vowels = '', given = ''] = parts.map((part) =>
    part?.kind === 'list' ? part.items.map(textOf).join('') : textOf(part),
  )
  return letters || vowels || given ? { letters, vowels, given, line: parts.find(Boolean)?.line } : undefined
}

function readJson(root: Json, form: string, job: ImportJob): Draft | PartsReading | ShowReading {
  const [kind, format, sealed] = ['kind', 'format', 'sealed'].map((key) => memberOf(root, key)?.value)
  if (kind === 'wheelhouse-show') return { kind: 'show', json: plainOf(root) }
  if (isParts(root)) return readParts(root)
  const isLiteral = isKnownFormat(format, PACK_UPGRADES) && typeof sealed === 'boolean'
  const draft = readPuzzles({ form, grids: jsonGrids(root, kindOfKey).map((grid) => ({ ...grid, isLiteral })) }, job)
  const name = root.items.some((item) => item.kind !== 'value') ? memberOf(root, 'name', 'title')?.value : undefined
  return {
    ...draft,
    name: typeof name === 'string' ? name : undefined,
    alphabet: alphabetOf(root) ?? draft.alphabet,
    sealed: sealed === true,
  }
}

const isTable = (rows: string[][]): boolean =>
  rows.some(isPlainlyHeader) ||
  [0, 1, 2].some((column) => shareOf(rows, (cells) => isUsualCategory(cells[column] ?? '')) > 0.5)

function readText(job: ImportJob, encoding: string): Draft | PartsReading | ShowReading {
  const text = decoded(job.bytes, encoding)
  const json = parseJson(text)
  if (json) return readJson(json.root, json.form, job)
  refuseUnsupportedText(text)
  const lines = linesOf(text)
  const isRecords = job.choices.separator === undefined && isDta(lines, job.name, isTable)
  return readPuzzles(isRecords ? readDta(lines) : textSource(lines), job)
}

function entriesIn(job: ImportJob, encoding: string): Draft['entries'] {
  try {
    const content = readText(
      {
        ...job,
        bytes: job.bytes.subarray(
          0,
          job.bytes.length > TRIAL_BYTES ? job.bytes.lastIndexOf(10, TRIAL_BYTES) + 1 : undefined,
        ),
      },
      encoding,
    )
    return 'kind' in content ? [] : content.entries
  } catch (error) {
    if (error instanceof Problem) return []
    throw error
  }
}

function readContent(job: ImportJob): Draft | PartsReading | ShowReading {
  if (isZip(job.bytes)) return readPuzzles(readOfficeFile(job.bytes), job)
  refuseUnsupported(job.bytes)
  const encoding = job.choices.encoding ?? encodingOf(job.bytes)
  const content = readText(job, encoding)
  if ('kind' in content) return content
  const doubt = garbledDoubt(content.entries, encoding, (other) => entriesIn(job, other))
  if (doubt) content.doubts.unshift(doubt)
  else if (!job.choices.encoding && !encoding.startsWith('UTF'))
    content.notes.push(`The file is not Unicode, and was read as ${encoding}.`)
  return { ...content, encoding }
}

/** Detects the format from the content. Throws a `Problem` where none of it can be read. */
export async function readFile(job: ImportJob, progress?: Progress): Promise<Reading> {
  limitBytes(job.bytes.length)
  progress?.(0)
  const content = readContent(job)
  if ('kind' in content) return content
  if (content.tables.length === 0 && isZip(job.bytes)) throw new Problem('it is empty')
  return checkEntries(content, job, (share) => progress?.(SPLIT_SHARE + share * (1 - SPLIT_SHARE)))
}
