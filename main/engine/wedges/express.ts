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
  line: ({ value }, money) => `Express: ${money(value)} a letter, and a hit offers a ride without spinning.`,
  stake: () => 'A hit gets you a ticket to ride.',
}

/** The ride itself is a phase of the round, since letters are called in it. */
export const expressOffer: Offer<'express-offer'> = {
  face,
  accept(step) {
    step.emit({ type: 'boarded-express', seatId: current(step.show).id })
    step.enter({ name: 'express' })
  },
  question: () => 'Ride the Express, or stay off?',
  labels: { accept: 'Board the Express', decline: 'Let the Express go' },
  waiting: 'First they board the Express or let it go.',
  turnClock: true,
  prompt(show, money) {
    const { rules } = show.setup
    const { name } = playerOf(show, current(show).id)
    return prompt(
      'Express: ride or not',
      `${name}, will you ride? No more spins and ${money(rules.expressValue)} a consonant, but one miss is a Bankrupt.`,
      'If they stay off, their turn goes on as usual. Enter their choice.',
      ...offerActions('Board the Express', 'Stay off'),
    )
  },
}
