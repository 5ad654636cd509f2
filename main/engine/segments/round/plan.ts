import type { Finding, Plan } from '@shared/plan'
import type { Rules, Segment, Wedge } from '@shared/show-parts'
import { stop, warning } from '../../core/findings'
import type { Money } from '../../core/wording'
import { wedgeKindOf } from '../../wedges/wheel'

/** What the wheel shows as plain cash, which is all that a Final Spin can stop on. */
function cashOn(wedges: Wedge[], rules: Rules): number[] {
  return wedges.flatMap((wedge) =>
    typeof wedge === 'number' ? wedge : wedgeKindOf(wedge, rules).isCash ? wedge.cash : [],
  )
}

export function checkWheels({ rundown, wheels, rules }: Plan): Finding[] {
  const rounds = rundown.filter((segment) => segment.kind === 'round')
  const firstUses = rounds.filter((round) => round === rounds.find(({ wheel }) => wheel === round.wheel))
  return firstUses.flatMap(({ id, name, wheel }) => {
    const wedges = Object.hasOwn(wheels, wheel) ? wheels[wheel] : undefined
    if (!wedges) return stop('rundown', `${name} has no wheel. Choose one for it.`, id)
    const top = Math.max(0, ...cashOn(wedges, rules))
    if (top === 0) return stop('wheels', `The wheel for ${name} has no cash. Give it a wedge that pays.`, wheel)
    const flaws = wedges.flatMap(
      (wedge) => (typeof wedge !== 'number' && wedgeKindOf(wedge, rules).warning?.(wedge)) || [],
    )
    const warnings = [...new Set(flaws)].map((flaw) => `The wheel for ${name} ${flaw}.`)
    if (top < rules.vowelPrice) warnings.push(`A vowel costs more than any wedge pays in ${name}.`)
    return warnings.map((text) => warning('wheels', text, wheel))
  })
}

/** A Prize or a car that is on needs its list even with no wedge, since the host can give one by hand. */
export function checkPrizes({ rules: { specials }, prizes, cars }: Plan): Finding[] {
  return [
    specials.includes('prize') &&
      prizes.length === 0 &&
      stop('prizes', 'The Prize wedge is on, but there is no prize to win.', 'prizes'),
    specials.includes('half-car') &&
      cars.length === 0 &&
      stop('prizes', 'The ½ Car wedge is on, but there is no car to win.', 'cars'),
  ].filter((finding) => finding !== false)
}

export function roundDirections(
  { startedBy, finalSpin }: Segment & { kind: 'round' },
  plan: Plan,
  money: Money,
): string {
  const tossUp = typeof startedBy === 'object' && plan.rundown.find(({ id }) => id === startedBy.winnerOf)
  const named = tossUp && tossUp.kind === 'toss-up' ? `${tossUp.name} (${money(tossUp.value)})` : 'the last toss-up'
  const starter = startedBy === 'next-seat' ? 'The next seat starts' : `The winner of ${named} starts`
  return finalSpin ? `Final Spin · ${starter}` : starter
}
