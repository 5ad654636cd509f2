import { REACHES, ROLES, type Role } from '@shared/network'
import { portSchema } from '@shared/network-commands'
import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import type { DataFolder } from '../storage/data-folder'
import { SavedObject } from '../storage/json-file'
import { currentFormat, type Upgrade } from '../storage/upgrades'

const NETWORK_UPGRADES: Upgrade[] = []
const DEFAULT_PORT = 9433

const seatedPhone = z.object({
  deviceId: z.string(),
  kind: z.string(),
  name: z.string(),
  /** Who that is in a show, so that the phone follows a change of name. */
  player: z.object({ showId: z.string(), id: z.int() }).nullable(),
  /** Their team's seat id, where the other team has someone of the same name. */
  side: z.int().optional(),
  seenAt: z.number(),
})

export type SeatedPhone = z.infer<typeof seatedPhone>

const networkFile = z.object({
  format: z.literal(currentFormat(NETWORK_UPGRADES)),
  reach: z.enum(REACHES).default('off'),
  port: portSchema.default(DEFAULT_PORT),
  /** Which of this computer's addresses the links use. */
  address: z.string().nullable().default(null),
  tokens: z.record(z.enum(ROLES), z.string().min(16)),
  /** Devices that the host has removed. */
  barred: z.array(z.string()).default([]),
  phones: z.array(seatedPhone).default([]),
})

type NetworkSettings = z.infer<typeof networkFile>

const CONTENTS = {
  upgrades: NETWORK_UPGRADES,
  schema: networkFile,
  what: "The second screens' links and seats",
  without: 'second screens need new links',
  mode: 0o600,
}

export function newTokens(roles: readonly Role[]): Partial<Record<Role, string>> {
  return Object.fromEntries(roles.map((role) => [role, randomBytes(16).toString('hex')]))
}

/** Saved, so that links and seats survive a crash. There is no file until the server is first turned on. */
export class NetworkStore extends SavedObject<NetworkSettings> {
  constructor(folder: DataFolder) {
    super(folder, 'network.json', CONTENTS, { tokens: newTokens(ROLES) })
  }
}
