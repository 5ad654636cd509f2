import type { Rules } from '@shared/show-parts'
import type { Face } from '@shared/vocabulary'
import { playerOf } from '../core/player'
import { prompt } from '../core/prompt-parts'
import { current } from '../core/seats'
import { offerActions, type Offer, type WedgeKind } from './wedge-kind'

const face = ({ expressValue }: Rules): Face => ({ kind: 'express', value: expressValue })

export const expressWedge: WedgeKind = {
  face: (_wedge, { setup }) => face(setup.rules),
  hit: (step) => step.enter({ name: 'express-offer' }),
  line: ({ value }, t) => t('line.wedge.express', { amount: t.money(value) }),
  stake: (t) => t('say.wedge.express'),
}

/** The ride itself is a phase of the round, since letters are called in it. */
export const expressOffer: Offer<'express-offer'> = {
  face,
  accept(step) {
    step.emit({ type: 'boarded-express', seatId: current(step.show).id })
    step.enter({ name: 'express' })
  },
  question: (t) => t('line.express-offer'),
  labels: { accept: 'Board the Express', decline: 'Let the Express go' },
  waiting: 'First they board the Express or let it go.',
  turnClock: true,
  prompt(show, t) {
    const { rules } = show.setup
    const { name } = playerOf(show, current(show).id)
    return prompt(
      'Express: ride or not',
      t('say.wedge.express-offer', { name, amount: t.money(rules.expressValue) }),
      'If they stay off, their turn goes on as usual. Enter their choice.',
      ...offerActions('Board the Express', 'Stay off'),
    )
  },
}
