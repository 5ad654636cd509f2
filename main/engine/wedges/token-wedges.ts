import type { Rules } from '@shared/show-parts'
import { NAMES, type WheelTokenKind } from '@shared/vocabulary'
import { current } from '../core/seats'
import { spotAt, wedgesOf } from '../core/spots'
import type { Show } from '../core/state'
import { gainToken } from '../core/tokens'
import type { Money } from '../core/wording'
import type { WedgeKind } from './wedge-kind'

type Words = (money: Money, rules: Rules) => string

/** A token lies on cash until a hit takes it. `forBoard` and `forHost` say what it is. */
function tokenWedge(kind: WheelTokenKind, forBoard: Words, forHost = forBoard): WedgeKind {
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
    line: ({ value }, money, rules) =>
      `${NAMES[kind]}: ${money(value)} a letter, and a hit takes ${forBoard(money, rules)}.`,
    stake: (money, rules) => `A hit takes ${forHost(money, rules)}.`,
  }
}

export const TOKEN_WEDGES: Record<WheelTokenKind, WedgeKind> = {
  wild: tokenWedge(
    'wild',
    () => 'a token for one extra consonant',
    () => 'the Wild, good for one extra consonant',
  ),
  gift: tokenWedge('gift', (money, { giftValue }) => `a gift worth ${money(giftValue)}`),
  prize: tokenWedge('prize', () => 'the prize'),
  'half-car': tokenWedge(
    'half-car',
    () => 'half a car. Two halves win it',
    () => 'half a car, and two halves win it',
  ),
  million: {
    ...tokenWedge(
      'million',
      (money, { millionValue }) => `a shot at ${money(millionValue)} in the bonus round`,
      (money, { millionValue }) => `the token that puts ${money(millionValue)} in the bonus round`,
    ),
    sides: { kind: 'bankrupt', value: 0 },
  },
}
