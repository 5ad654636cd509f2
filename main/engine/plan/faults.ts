import type { Finding, Plan, PlanPart } from '@shared/plan'
import { ENVELOPE_COUNT, hasPuzzle, type EnvelopeStack, type Rules, type Segment, type Wedge } from '@shared/show-parts'
import type { Special } from '@shared/vocabulary'

export const stop = (part: PlanPart, text: string, about?: string): Finding => ({ level: 'stop', part, text, about })
export const warning = (part: PlanPart, text: string, about?: string): Finding => ({
  ...stop(part, text, about),
  level: 'warning',
})

export function envelopeCount(envelopes: EnvelopeStack[]): number {
  return envelopes.reduce((sum, { count }) => sum + count, 0)
}

function tossUpsNamedBy(segment: Segment): string[] {
  if (segment.kind === 'toss-up') return segment.sweep?.with ?? []
  return segment.kind === 'round' && typeof segment.startedBy === 'object' ? [segment.startedBy.winnerOf] : []
}

export function rundownFaults(segments: Segment[]): { index: number; cause: string }[] {
  return segments.flatMap((segment, index) => {
    const earlier = segments.slice(0, index)
    const causes = [
      (segment.kind === 'title') !== (index === 0) && 'a rundown begins with its only title card',
      (segment.kind === 'finale') !== (index === segments.length - 1) && 'a rundown ends with its only finale',
      earlier.some(({ id }) => id === segment.id) && `the id "${segment.id}" is used twice`,
      ...tossUpsNamedBy(segment).map(
        (name) =>
          !earlier.some(({ id, kind }) => id === name && kind === 'toss-up') && `"${name}" is no earlier toss-up`,
      ),
    ]
    return causes.filter((cause) => cause !== false).map((cause) => ({ index, cause }))
  })
}

function checkRundown({ rundown }: Plan): Finding[] {
  if (!rundown.some(hasPuzzle)) return [stop('rundown', 'The rundown has nothing to play. Add a toss-up or a round.')]
  return rundownFaults(rundown).map(({ index, cause }) =>
    stop('rundown', `${rundown[index]?.name}: ${cause}.`, rundown[index]?.id),
  )
}

/** What the wheel shows as plain cash, which is all that a Final Spin can stop on. */
function cashOn(wedges: Wedge[], { specials }: Rules): number[] {
  return wedges.flatMap((wedge) =>
    typeof wedge === 'number' ? wedge : specials.includes(wedge.special) ? [] : wedge.cash,
  )
}

function checkWheels({ rundown, wheels, rules }: Plan): Finding[] {
  const rounds = rundown.filter((segment) => segment.kind === 'round')
  const firstUses = rounds.filter((round) => round === rounds.find(({ wheel }) => wheel === round.wheel))
  return firstUses.flatMap(({ id, name, wheel }) => {
    const wedges = Object.hasOwn(wheels, wheel) ? wheels[wheel] : undefined
    if (!wedges) return stop('rundown', `${name} has no wheel. Choose one for it.`, id)
    const top = Math.max(0, ...cashOn(wedges, rules))
    if (top === 0) return stop('wheels', `The wheel for ${name} has no cash. Give it a wedge that pays.`, wheel)
    if (top >= rules.vowelPrice) return []
    return warning('wheels', `A vowel costs more than any wedge pays in ${name}.`, wheel)
  })
}

function checkPrizes({ rules, rundown, wheels, prizes, cars, envelopes }: Plan): Finding[] {
  const inUse = Object.entries(wheels).flatMap(([name, wedges]) =>
    rundown.some((segment) => segment.kind === 'round' && segment.wheel === name) ? wedges : [],
  )
  // A Prize or a car that is on needs its list even with no wedge, since the host can give one by hand.
  const isOn = (special: Special): boolean => rules.specials.includes(special)
  const hasBonus = rundown.some(({ kind }) => kind === 'bonus')
  const count = envelopeCount(envelopes)
  return [
    isOn('prize') &&
      prizes.length === 0 &&
      stop('prizes', 'The Prize wedge is on, but there is no prize to win.', 'prizes'),
    isOn('half-car') &&
      cars.length === 0 &&
      stop('prizes', 'The ½ Car wedge is on, but there is no car to win.', 'cars'),
    hasBonus &&
      count !== ENVELOPE_COUNT &&
      stop('prizes', `The bonus wheel holds ${ENVELOPE_COUNT} envelopes, and there are ${count}.`, 'envelopes'),
    isOn('million') &&
      inUse.some((wedge) => typeof wedge !== 'number' && wedge.special === 'million') &&
      !(hasBonus && envelopes.some(({ name }) => name === undefined)) &&
      warning(
        'rules',
        'The Million wedge is on, but it pays only through a cash envelope in a bonus round.',
        'million',
      ),
  ].filter((finding) => finding !== false)
}

/** Whatever would fail in a plan, whichever puzzles it is played with. */
export function planFaults(plan: Plan): Finding[] {
  return [...checkRundown(plan), ...checkWheels(plan), ...checkPrizes(plan)]
}
