import { ENCODINGS, type Doubt } from '@shared/importing'
import type { TypedPuzzle } from '@shared/puzzles'
import { samplesOf } from './mapping/doubts'

/** UTF-8 that was once read as a code page, as in "CafÃ©", or a character that was lost. */
const SCRAMBLED = /[\ufffd\u0080-\u009f]|[ÂÃÄÅÎÏÐÑ][\u00a1-\u00aa\u00ac-\u00ba\u00bc-\u00be€‚ƒ„†‡ˆ‰‹•˜™›]|â€/
/** One code page read as another: a sign inside a word, a word of accents alone, or a script that no list here has. */
const MISREAD =
  /\p{L}[¢-ª¬¯-³µ-¹¼-¾×÷ˇ˘˛]\p{L}|\p{L}[¹³¿]|[£¯³¹]\p{L}|[À-ÿ]{4}|[À-ſ]{5}|[a-z][Ѐ-ӿΑ-ω]|[Ѐ-ӿΑ-ω][a-z]|[\u0590-\u0e7f\u3000-\ud7ff\uff00-\uffef]/u

function isGarbled({ category, answer }: TypedPuzzle, encoding: string): boolean {
  const text = `${category} ${answer}`
  return SCRAMBLED.test(text) || (!/^utf/i.test(encoding) && MISREAD.test(text))
}

/** `entriesIn` reads the start of the file in another encoding, so that one which looks right can be offered. */
export function garbledDoubt(
  entries: TypedPuzzle[],
  encoding: string,
  entriesIn: (encoding: string) => TypedPuzzle[],
): Doubt | undefined {
  const first = entries.findIndex((entry) => isGarbled(entry, encoding))
  if (first < 0) return undefined
  const optionOf = (name: string, samples: TypedPuzzle[]) => ({
    label: name,
    choices: { encoding: name },
    samples: samplesOf(samples),
  })
  const options = [optionOf(encoding, entries.slice(first, first + 10))]
  for (const other of Object.keys(ENCODINGS)) {
    const read = entriesIn(other)
    if (read.length <= first || read.some((entry) => isGarbled(entry, other) || MISREAD.test(entry.answer))) continue
    return {
      message: `Some letters look garbled when the file is read as ${encoding}. Which looks right?`,
      options: [...options, optionOf(other, read.slice(first))],
    }
  }
  return {
    message: `Some letters look garbled. Was the file saved as ${encoding}? If so, mend them in it, or after importing.`,
    options,
  }
}
