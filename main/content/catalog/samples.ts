import { ENGLISH_MESSAGES } from '@shared/messages'
import type { Finding, Plan } from '@shared/plan'
import { warning } from '../../engine/core/findings'
import { listOf } from '../../engine/core/wording'
import { startersIn, type Library } from './library'

export const LISTS = ['prizes', 'cars', 'envelopes'] as const

const LIST_NAMES = { prizes: 'The Prize wedge', cars: 'The ½ Car', envelopes: 'An envelope' }
const MOST_NAMED = 3

const TREATS = Object.keys(ENGLISH_MESSAGES).filter((key) => key.startsWith('treat.'))

/** Every name that the app itself may have put in a plan, by its place among the samples. */
export function sampleNames(library: Library, language?: string): Map<string, string | undefined> {
  const { messages } = library.languages.get(language)
  const starters = startersIn(library, language)
  const prizes = LISTS.flatMap((list) => starters[list].map(({ name }, index) => [`${list} ${index}`, name] as const))
  return new Map([...prizes, ...TREATS.map((key) => [key, messages[key]] as const)])
}

/** A host who has listed prizes of their own will have to hand over whatever is won. */
export function checkSamples(library: Library, plan: Plan): Finding[] {
  const { look, rules, rundown, awards = [] } = plan
  const samples = new Set(sampleNames(library, library.languages.usable(look.language)).values())
  const namesIn = (list: (typeof LISTS)[number]) => plan[list].flatMap(({ name }) => name ?? [])
  if (awards.length === 0 && LISTS.flatMap(namesIn).every((name) => samples.has(name))) return []
  const canBeWon = {
    prizes: rules.specials.includes('prize'),
    cars: rules.specials.includes('half-car'),
    envelopes: rundown.some(({ kind }) => kind === 'bonus'),
  }
  return LISTS.flatMap((list) => {
    const left = namesIn(list).filter((name) => samples.has(name))
    const named = left.slice(0, MOST_NAMED).map((name) => `“${name}”`)
    if (left.length > MOST_NAMED) named.push(`${left.length - MOST_NAMED} more`)
    const text = `${LIST_NAMES[list]} can still win a sample prize: ${listOf(named)}.`
    return canBeWon[list] && left.length > 0 ? warning('prizes', text, list) : []
  })
}
