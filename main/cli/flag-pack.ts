import type { ImportChoices, ImportProblem } from '@shared/importing'
import type { NamedAlphabet } from '@shared/puzzles'
import { basename } from 'node:path'
import { causeOf, Problem } from '../common/problem'
import { readBytes } from '../content/import/readers/bytes'
import type { Pack } from '../content/packs/pack'
import { withFlags } from './import-flags'

const PROBLEMS_NAMED = 5

/** No answer is quoted, since the room may see this. */
function leftOut(name: string, problems: ImportProblem[]): string {
  const named = problems.slice(0, PROBLEMS_NAMED).map(({ line, message }) => `line ${line} (${message})`)
  const more = problems.length > PROBLEMS_NAMED ? `, and ${problems.length - PROBLEMS_NAMED} more` : ''
  return `Left out of ${name}: ${named.join(', ')}${more}.`
}

/** The file that `--pack` names, and what the host should be told about how it was read. */
export async function readFlagPack(
  path: string,
  alphabets: NamedAlphabet[],
  choices: ImportChoices = {},
): Promise<{ pack: Pack; notice: string | null }> {
  const name = basename(path)
  try {
    // The parsers are large, and most starts need none.
    const { readImport } = await import('../content/import/read-import')
    const imported = await readImport({ name, bytes: readBytes(path), choices, alphabets })
    if (imported.kind === 'show') throw new Problem('it is a show file; open it in the show builder')
    if (imported.kind === 'parts') throw new Problem('it holds wheels or prizes; import it in the show builder')

    const { pack, problems, doubts, cautions } = imported
    const [first] = problems
    if (pack.puzzles.length === 0)
      throw new Problem(first ? `no row can be played (line ${first.line}: ${first.message})` : 'it holds no puzzles')
    const guesses = [...doubts.map(withFlags), ...cautions].join(' ')
    const doubt = guesses && `${name}: ${guesses} To look it over, import it in the library.`
    const notice = [first && leftOut(name, problems), doubt].filter(Boolean).join(' ')
    return { pack: { ...pack, name }, notice: notice || null }
  } catch (error) {
    throw new Problem(`Cannot use the pack ${path}: ${causeOf(error).replace(/\.$/, '')}.`, { cause: error })
  }
}
