import { z } from 'zod'
import { command, nameSchema } from './commands'
import { REACHES, ROLES } from './network'
import { MAX_GUESS_LENGTH } from './room'

const PORT_RANGE = 'A port is a whole number from 0 to 65535.'
export const portSchema = z.int(PORT_RANGE).min(0, PORT_RANGE).max(65535, PORT_RANGE)

const deviceId = z.string().max(100)

/** The host's control of the second screens. */
export const networkCommandSchema = z.discriminatedUnion('type', [
  command('set-network', {
    reach: z.enum(REACHES).optional(),
    port: portSchema.optional(),
    address: z.string().max(100).optional(),
  }),
  /** All three where `role` is left out. */
  command('renew-links', { role: z.enum(ROLES).optional() }),
  command('remove-device', { deviceId }),
  command('readmit-devices', {}),
  /** Approves or declines a phone's request for a seat. Declining also unseats a seated phone. */
  command('answer-phone', { deviceId, accept: z.boolean() }),
])

/** All that a phone may say. */
export const phoneCommandSchema = z.discriminatedUnion('type', [
  /** `playerId` tells apart two members of one name in different teams. */
  command('ask-for-seat', { name: nameSchema, playerId: z.int().nonnegative().optional() }),
  command('leave-seat', {}),
  command('press', {}),
  /** A contestant's spin and letter, where the host allows them. */
  command('flick', {}),
  command('pick-letter', { letter: z.string().min(1).max(4) }),
  /** `team` is a seat's id or its name. */
  command('join-room', { name: nameSchema, team: z.union([z.int().nonnegative(), z.string().max(100)]).nullish() }),
  /** With the id of the `puzzle` that it was typed for, a late guess is not taken for the next one. */
  command('guess', {
    text: z.string().max(MAX_GUESS_LENGTH, `An answer has at most ${MAX_GUESS_LENGTH} characters.`),
    puzzle: z.int().optional(),
  }),
])

export type NetworkCommand = z.infer<typeof networkCommandSchema>
export type PhoneCommand = z.infer<typeof phoneCommandSchema>
