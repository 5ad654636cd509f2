import type { Plan } from '@shared/plan'
import { MAX_LABEL_LENGTH, WEDGE_COUNT, type Rules, type Segment, type Wedge } from '@shared/show-parts'
import type { Face, Special } from '@shared/vocabulary'

export type Round = Segment & { kind: 'round' }

export const cashOf = (wedge: Wedge): number => (typeof wedge === 'number' ? wedge : wedge.cash)
export const specialOf = (wedge: Wedge): Special | null => (typeof wedge === 'number' ? null : wedge.special)
export const textOf = (wedge: Wedge): string | undefined => (typeof wedge === 'number' ? undefined : wedge.text)

/** A new Custom wedge starts with an example. */
export function wedgeOf(special: Special | null, cash: number, text = 'Sing a song'): Wedge {
  if (!special) return cash
  return special === 'custom' ? { special, cash, text } : { special, cash }
}

/** What is painted on a wedge: a special that is switched off shows the cash beneath it. */
export function paintOf(wedge: Wedge, { specials }: Rules): Face {
  const special = specialOf(wedge)
  const face: Face = { kind: special && specials.includes(special) ? special : 'cash', value: cashOf(wedge) }
  if (face.kind !== 'custom') return face
  return textOf(wedge) ? { ...face, text: textOf(wedge) } : { ...face, kind: 'cash' }
}

export const positionBeside = (position: number, by: number): number => (position + by + WEDGE_COUNT) % WEDGE_COUNT

export function swapWedges(wedges: Wedge[], one: number, other: number): Wedge[] {
  const [first, second] = [wedges[one], wedges[other]]
  return first === undefined || second === undefined ? wedges : wedges.with(one, second).with(other, first)
}

/** The built-in wheels are stored under their file names. */
export const wheelTitle = (name: string): string => name.replace(/^round-(\d+)$/, 'Round $1 wheel')

export function roundsOn(rundown: Segment[], wheel: string): Round[] {
  return rundown.filter((segment): segment is Round => segment.kind === 'round' && segment.wheel === wheel)
}

export function isWheelNameTaken({ wheels }: Plan, name: string): boolean {
  return name in wheels || Object.keys(wheels).some((each) => wheelTitle(each) === wheelTitle(name))
}

export function freeWheelName(plan: Plan, wanted: string): string {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : ''
    const name = wanted.slice(0, MAX_LABEL_LENGTH - suffix.length).trim() + suffix
    if (!isWheelNameTaken(plan, name)) return name
  }
}

export function withWheel(plan: Plan, name: string, wedges: Wedge[]): Plan {
  return { ...plan, wheels: { ...plan.wheels, [name]: wedges } }
}

function moveRounds(rundown: Segment[], from: string, to: string): Segment[] {
  return rundown.map((each) => (each.kind === 'round' && each.wheel === from ? { ...each, wheel: to } : each))
}

export function renameWheel(plan: Plan, from: string, to: string): Plan {
  const wheels = Object.entries(plan.wheels).map(([name, wedges]) => [name === from ? to : name, wedges] as const)
  return { ...plan, wheels: Object.fromEntries(wheels), rundown: moveRounds(plan.rundown, from, to) }
}

/** The wheel that takes over the rounds of a deleted one: the one before it, or else the one after. */
export function replacementFor({ wheels }: Plan, name: string): string | undefined {
  const names = Object.keys(wheels)
  const index = names.indexOf(name)
  return names[index - 1] ?? names[index + 1]
}

export function deleteWheel(plan: Plan, name: string): Plan {
  const replacement = replacementFor(plan, name)
  if (replacement === undefined) return plan
  const wheels = Object.fromEntries(Object.entries(plan.wheels).filter(([each]) => each !== name))
  return { ...plan, wheels, rundown: moveRounds(plan.rundown, name, replacement) }
}
