import type { ImportedParts } from '@shared/importing'
import { nameKey } from '@shared/names'
import { LENGTH_NAMES, planSchema, type Length, type Plan } from '@shared/plan'
import { hasPuzzle } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { randomInt } from 'node:crypto'
import { malformedBy, Problem } from '../../common/problem'
import { listOf } from '../../engine/core/wording'
import { withDrawnPins } from '../../engine/plan/draw-pins'
import { newId, type Catalog } from '../catalog/catalog'
import { startersIn } from '../catalog/library'
import { freeName } from '../catalog/names'
import { poolOf, supplyOf, templateOf } from '../catalog/prepare-show'
import { LISTS, sampleNames } from '../catalog/samples'
import { hiddenPins, mapPins, unsealPin, withHiddenPins, withSealsStored } from '../catalog/seals'
import type { Edit } from './edits'

/** Under a name that no other plan has. */
export function file(catalog: Catalog, plan: Plan): { planId: string; plan: Plan } {
  return { planId: newId(), plan: { ...plan, name: freeName(plan.name, catalog.plans.items.values()) } }
}

export function newPlan(catalog: Catalog, preset: string, length: Length, packs?: string[]): Edit {
  const name = length === 'full' ? LENGTH_NAMES.full : `${length} show`
  const change = file(catalog, { ...templateOf(catalog, preset, length, packs), name })
  return { label: 'New show', changes: [change], text: `Made ${change.plan.name}.`, planId: change.planId }
}

export function savePlan(catalog: Catalog, planId: string, edited: Plan, label: string): Edit {
  const stored = catalog.plan(planId)
  const plan = withHiddenPins(edited, stored)
  if (JSON.stringify(planSchema.parse(stored)) === JSON.stringify(planSchema.parse(plan))) return { label, changes: [] }
  const isRenamed = plan.name !== stored.name
  if (isRenamed && nameKey(plan.name) === '') throw new Problem('A name cannot be empty.')
  const others = [...catalog.plans.items.values()].filter((other) => other !== stored)
  const name = isRenamed ? freeName(plan.name, others) : plan.name
  return { label, changes: [{ planId, plan: withSealsStored(catalog, { ...plan, name }) }] }
}

export function unsealPins(catalog: Catalog, planId: string): Edit {
  const stored = catalog.plan(planId)
  const plan = mapPins(stored, unsealPin)
  if (hiddenPins(catalog, plan).size > 0)
    throw new Problem('These pins belong with a sealed pack. Unseal that in the library first.')
  return { label: 'Unseal the pins', changes: plan === stored ? [] : [{ planId, plan }], text: 'Unsealed the pins.' }
}

export function copyPlan(catalog: Catalog, id: string): Edit {
  const original = catalog.plan(id)
  const change = file(catalog, original)
  const text = `Copied ${original.name} as ${change.plan.name}.`
  return { label: `Copy ${original.name}`, changes: [change], text, planId: change.planId }
}

export function deletePlan(catalog: Catalog, planId: string): Edit {
  const { name } = catalog.plan(planId)
  return { label: `Delete ${name}`, changes: [{ planId, plan: null }], text: `Deleted ${name}.` }
}

/** Pins show their answers, so none comes from a sealed pack. */
export function drawPins(catalog: Catalog, planId: string, segmentId?: string): Edit {
  const plan = catalog.plan(planId)
  const supply = supplyOf(catalog, plan)
  const mixed = supply.findings.find(({ level }) => level === 'stop')
  if (mixed) throw new Problem(mixed.text)
  if (supply.sealed) throw new Problem('This show draws from a sealed pack, so its puzzles cannot be drawn beforehand.')

  const open = plan.rundown
    .filter(hasPuzzle)
    .filter(({ id, pin }) => (segmentId === undefined ? !pin : id === segmentId))
  if (open.length === 0) throw new Problem('Every segment has its puzzle already.')
  const seed = randomInt(2 ** 32)
  const rundown = withDrawnPins(plan.rundown, open, { ...supply, puzzles: poolOf(supply, seed) }, seed)
  const count = rundown.filter((segment) => !plan.rundown.includes(segment)).length
  if (count === 0) throw new Problem('The packs have no puzzle left to draw. Choose more packs, or type one.')
  const short = count < open.length ? ` The packs had none left for ${tally(open.length - count, 'segment')}.` : ''
  const text = `Drew and pinned ${tally(count, 'puzzle')}.${short}`
  return { label: `Draw ${tally(count, 'puzzle')}`, changes: [{ planId, plan: { ...plan, rundown } }], text, planId }
}

/** A wheel for a round that the plan has takes that round's place, and any other is added. Lists replace lists. */
export function withParts(plan: Plan, parts: ImportedParts): { plan: Plan; summary: string } {
  const rounds = plan.rundown.filter((segment) => segment.kind === 'round')
  const { wheels, rundown } = structuredClone(plan)
  const told = parts.wheels.map(({ name, round, wedges }) => {
    const target = round === null ? undefined : rounds[round - 1]
    const isShared = rounds.some((other) => other !== target && other.wheel === target?.wheel)
    const taken = Object.keys(wheels).map((each) => ({ name: each }))
    const wheel = target && !isShared ? target.wheel : freeName(name, taken)
    wheels[wheel] = wedges
    if (!target) return `a wheel called ${wheel} that no round uses yet`
    rundown[plan.rundown.indexOf(target)] = { ...target, wheel }
    return `the wheel for ${target.name}`
  })
  const lists = LISTS.filter((list) => parts[list].length > 0)
  const replaced = Object.fromEntries(lists.map((list) => [list, parts[list]]))
  const { data, error } = planSchema.safeParse({ ...plan, wheels, rundown, ...replaced })
  if (error) throw new Problem(`That does not fit in a show: ${malformedBy(error).message}`)
  return { plan: data, summary: listOf([...told, ...lists.map((list) => `the ${list}`)]) }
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
