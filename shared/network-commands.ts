import { z } from 'zod'
import { command, nameSchema } from './commands'
import { REACHES, ROLES } from './network'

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
])

export type NetworkCommand = z.infer<typeof networkCommandSchema>
export type PhoneCommand = z.infer<typeof phoneCommandSchema>
