import { ENGLISH_MESSAGES } from '@shared/messages'
import type { Plan } from '@shared/plan'
import type { Catalog } from '../catalog/catalog'
import { startersIn, type Library } from '../catalog/library'
import type { Edit } from './edits'

const LISTS = ['prizes', 'cars', 'envelopes'] as const
const TREATS = Object.keys(ENGLISH_MESSAGES).filter((key) => key.startsWith('treat.'))

/** Every name that the app itself may have put in a plan, by its place among the samples. */
function sampleNames(library: Library, language?: string): Map<string, string | undefined> {
  const { messages } = library.languages.get(language)
  const starters = startersIn(library, language)
  const prizes = LISTS.flatMap((list) => starters[list].map(({ name }, index) => [`${list} ${index}`, name] as const))
  return new Map([...prizes, ...TREATS.map((key) => [key, messages[key]] as const)])
}

/** The built-in packs and sample prizes give way to the new language's. Whatever the host has made stays. */
export function changeLanguage(catalog: Catalog, planId: string, language: string): Edit {
  const { library } = catalog
  const stored = catalog.plan(planId)
  library.languages.read(language)

  const [before, after] = [sampleNames(library, stored.look.language), sampleNames(library, language)]
  const twins = new Map([...before].map(([place, name]) => [name, after.get(place)]))
  const renamed = <Item extends { name?: string }>(item: Item): Item =>
    item.name === undefined ? item : { ...item, name: twins.get(item.name) ?? item.name }
  const { currency } = stored.look
  const sweets = currency && twins.get(currency.after.trim())
  const usesBuiltIn = stored.packs.length > 0 && stored.packs.every((id) => library.packs.has(id))

  const plan: Plan = {
    ...stored,
    look: { ...stored.look, language, ...(sweets && { currency: { ...currency, after: ` ${sweets}` } }) },
    packs: usesBuiltIn ? startersIn(library, language).packs : stored.packs,
    prizes: stored.prizes.map(renamed),
    cars: stored.cars.map(renamed),
    envelopes: stored.envelopes.map(renamed),
  }
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language)
  const text = `The show is in ${name}${usesBuiltIn ? `, and draws from the ${name} puzzles` : ''}.`
  return { label: 'Change the language', changes: [{ planId, plan }], text }
}
