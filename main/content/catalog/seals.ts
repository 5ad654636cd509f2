import type { Plan } from '@shared/plan'
import { hintAndNoteOf, type Alphabet } from '@shared/puzzles'
import { hasPuzzle, type Pin } from '@shared/show-parts'
import { spell } from '../../engine/puzzle/spelling'
import type { Pack } from '../packs/pack'
import type { Catalog, Change } from './catalog'

type Pins = Pick<Plan, 'rundown' | 'packs'>

/** What a page is sent in place of a pin that the host may not see. */
const HIDDEN_PIN: Pin = { category: '', answer: '', sealed: true }

const pinsOf = ({ rundown }: Pins): Pin[] => rundown.filter(hasPuzzle).flatMap(({ pin }) => pin ?? [])

/** Segments whose pin comes back unchanged are kept as they are. */
export function mapPins(plan: Plan, change: (pin: Pin, segmentId: string) => Pin | undefined): Plan {
  const rundown = plan.rundown.map((segment) => {
    if (!hasPuzzle(segment) || !segment.pin) return segment
    const pin = change(segment.pin, segment.id)
    return pin === segment.pin ? segment : { ...segment, pin }
  })
  return rundown.every((segment, index) => segment === plan.rundown[index]) ? plan : { ...plan, rundown }
}

export const sealPin = (pin: Pin): Pin => (pin.sealed ? pin : { ...pin, sealed: true })
export const unsealPin = (pin: Pin): Pin =>
  pin.sealed ? { category: pin.category, answer: pin.answer, ...hintAndNoteOf(pin) } : pin

/** As a pack spells it. */
export const answerOf = (pin: Pin, alphabet: Alphabet): string => spell(pin.answer, alphabet).answer

/** Those of the pins that any of the packs holds. */
function heldBy(packs: Pack[], pins: Pin[]): Set<Pin> {
  const held = packs.flatMap(({ alphabet, puzzles }) => {
    const wanted = new Set(pins.map((pin) => answerOf(pin, alphabet)))
    const found = new Set(wanted.size > 0 ? puzzles.flatMap(({ answer }) => (wanted.has(answer) ? answer : [])) : [])
    return pins.filter((pin) => found.has(answerOf(pin, alphabet)))
  })
  return new Set(held)
}

/** A pin is sealed if it says so. One that was stored before pins said so is sealed if only a sealed pack holds it. */
function sealedPins(catalog: Catalog, plan: Pins): Set<Pin> {
  const pins = pinsOf(plan)
  const packs = (sealed: boolean) => catalog.packs.flatMap(({ pack }) => (pack.sealed === sealed ? pack : []))
  const secret = pins.length > 0 ? heldBy(packs(true), pins) : new Set<Pin>()
  if (secret.size > 0) for (const pin of heldBy(packs(false), [...secret])) secret.delete(pin)
  return new Set(pins.filter((pin) => pin.sealed || secret.has(pin)))
}

/** The pins that the host may not see. In a show that draws from a sealed pack that is all, since the host is playing. */
export function hiddenPins(catalog: Catalog, plan: Pins): Set<Pin> {
  return plan.packs.some((id) => catalog.findPack(id)?.sealed) ? new Set(pinsOf(plan)) : sealedPins(catalog, plan)
}

/** As the plan spells them. */
export function openPins(catalog: Catalog, plan: Pins): string[] {
  const hidden = hiddenPins(catalog, plan)
  return pinsOf(plan).flatMap((pin) => (hidden.has(pin) ? [] : pin.answer))
}

/** With every seal written into its pin, so that it holds whatever becomes of the packs. */
export function withSealsStored(catalog: Catalog, plan: Plan): Plan {
  const sealed = sealedPins(catalog, plan)
  return mapPins(plan, (pin) => (sealed.has(pin) ? sealPin(pin) : pin))
}

/** The plan as a page may have it. */
export function withoutHiddenPins(catalog: Catalog, plan: Plan): Plan {
  const hidden = hiddenPins(catalog, plan)
  return mapPins(plan, (pin) => (hidden.has(pin) ? HIDDEN_PIN : pin))
}

/** The reverse, for a plan that a page sends back. */
export function withHiddenPins(edited: Plan, stored: Plan): Plan {
  const storedPin = (segmentId: string) => stored.rundown.filter(hasPuzzle).find(({ id }) => id === segmentId)?.pin
  return mapPins(edited, (pin, segmentId) => (pin.sealed && pin.answer === '' ? storedPin(segmentId) : pin))
}

export function changePlans(catalog: Catalog, change: (plan: Plan) => Plan): Change[] {
  return [...catalog.plans.items].flatMap(([planId, before]) => {
    const plan = change(before)
    return plan === before ? [] : { planId, plan }
  })
}

/** What follows for pins when a pack is sealed, is unsealed, or is deleted while it is sealed. */
export function pinChangesFor(catalog: Catalog, packId: string, after: Pack | null): Change[] {
  const before = catalog.ownPacks.items.get(packId)
  if (after === null) {
    if (!before?.sealed) return []
    return changePlans(catalog, (plan) =>
      plan.packs.includes(packId) ? mapPins(plan, sealPin) : withSealsStored(catalog, plan),
    )
  }
  if (after.sealed === (before?.sealed ?? false)) return []
  const others = catalog.packs.filter(({ id }) => id !== packId)
  return changePlans(catalog, (plan) => {
    // A pin stays open if it can only have been drawn from an open pack, and stays sealed while a sealed pack holds it.
    const keepers = others.filter(({ id, pack }) =>
      after.sealed ? !pack.sealed && plan.packs.includes(id) && !plan.packs.includes(packId) : pack.sealed,
    )
    const held = heldBy([after], pinsOf(plan))
    const kept = heldBy(
      keepers.map(({ pack }) => pack),
      [...held],
    )
    return mapPins(plan, (pin) => (held.has(pin) && !kept.has(pin) ? (after.sealed ? sealPin : unsealPin)(pin) : pin))
  })
}

/** Whether a change would put on the screen an answer that is sealed now. */
export function breaksSeal(catalog: Catalog, change: Change): boolean {
  if ('packId' in change) return change.pack?.sealed === false && catalog.findPack(change.packId)?.sealed === true
  if (!('planId' in change) || !change.plan) return false
  const now = catalog.plans.items.get(change.planId)
  const sealed = new Set(now && pinsOf(now).flatMap((pin) => (pin.sealed ? pin.answer : [])))
  return pinsOf(change.plan).some((pin) => !pin.sealed && sealed.has(pin.answer))
}
