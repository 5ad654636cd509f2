import type { Rules } from '@shared/show-parts'
import type { WheelTokenKind } from '@shared/vocabulary'
import { current } from '../core/seats'
import { spotAt, wedgesOf } from '../core/spots'
import type { Show } from '../core/state'
import { gainToken } from '../core/tokens'
import type { WedgeKind } from './wedge-kind'

/** A token lies on cash until a hit takes it. `worthOf` is the amount that its messages name. */
function tokenWedge(kind: WheelTokenKind, worthOf: (rules: Rules) => number = () => 0): WedgeKind {
  const isTaken = (show: Show, position: number) => show.takenSpots.includes(spotAt(wedgesOf(show), position, kind))
  return {
    face: ({ cash }, show, position) => ({ kind: isTaken(show, position) ? 'cash' : kind, value: cash }),
    hit(step, { face, position }) {
      const { show } = step
      // The host may have given the token away since the spin.
      const isThere = position !== null && !isTaken(show, position)
      if (isThere) {
        gainToken(step, current(show).id, { kind, spot: spotAt(wedgesOf(show), position, kind), kept: false }, 'wedge')
      }
      const atOnceBonus = isThere && kind === 'wild' ? show.setup.rules.wildAtOnceBonus : 0
      step.enter({ name: 'choosing', wildValue: face.value + atOnceBonus })
    },
    line: ({ value }, t, rules) =>
      t(`line.wedge.${kind}`, { wedge: t(`name.${kind}`), amount: t.money(value), worth: t.money(worthOf(rules)) }),
    stake: (t, rules) => t(`say.wedge.${kind}`, { worth: t.money(worthOf(rules)) }),
  }
}

export const TOKEN_WEDGES: Record<WheelTokenKind, WedgeKind> = {
  wild: tokenWedge('wild'),
  gift: tokenWedge('gift', ({ giftValue }) => giftValue),
  prize: tokenWedge('prize'),
  'half-car': tokenWedge('half-car'),
  million: { ...tokenWedge('million', ({ millionValue }) => millionValue), sides: { kind: 'bankrupt', value: 0 } },
}
