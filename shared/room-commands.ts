import { z } from 'zod'
import { command, nameSchema } from './commands'
import { MAX_SEATS } from './vocabulary'

const guestId = z.string().max(100)
const seatId = z.int().nonnegative()

/** The host's control of the guests. Only `bring-up` takes a step of the show. */
export const roomCommandSchema = z.discriminatedUnion('type', [
  command('set-door', { open: z.boolean() }),
  /** A `seatId` of null takes them out of their team. */
  command('correct-guest', { guestId, name: nameSchema.optional(), seatId: seatId.nullable().optional() }),
  /** They can join again while the door is open, and then have their points back. */
  command('remove-guest', { guestId }),
  command('draw-guest', {}),
  /** Everyone where `guestId` is left out. */
  command('return-to-draw', { guestId: guestId.optional() }),
  /** They take the place of `seatIds`, and any others get new seats. In a team show, one guest joins that team. */
  command('bring-up', {
    guestIds: z.array(guestId).min(1).max(MAX_SEATS),
    seatIds: z.array(seatId).max(MAX_SEATS).optional(),
  }),
])

export type RoomCommand = z.infer<typeof roomCommandSchema>
