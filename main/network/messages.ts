import type { Reply, Role } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import type { Query } from '@shared/workshop-commands'
import type { HostCommand } from './host-commands'

export interface AccessList {
  tokens: Record<Role, string>
  barred: string[]
  /** Null unless the whole room plays. */
  joinCode: string | null
  /** The files in the media folder that are in use. */
  media: string[]
}

export interface GatewayOptions extends AccessList {
  /** The address to listen on. */
  host: string
  port: number
  pagesFolder: string
  mediaFolder: string
}

/** One open socket. */
export interface Visitor {
  socket: number
  role: Role
  deviceId: string
  kind: string
  address: string
  wantsSound: boolean
  wantsChanges: boolean
  /** It says so as it connects, so that not even its first view has an answer. */
  oneScreen: boolean
}

/** Already checked against its schema and its sender's role. */
export type Request = { host: HostCommand } | { query: Query } | { phone: PhoneCommand } | { state: Role }

export type ToGateway =
  | { type: 'admit'; access: AccessList }
  /** A whole view. It may be skipped if a later one follows. */
  | { type: 'show'; sockets: number[]; text: string }
  /** Whole views that differ only in how their text ends. */
  | { type: 'show-each'; start: string; ends: [socket: number, text: string][] }
  /** The fields of a view that have changed, and its cues, all as JSON. */
  | { type: 'show-changes'; sockets: number[]; fields: [field: string, json: string][]; cues: string }
  | { type: 'reply'; call: number; reply: Reply }
  | { type: 'drop'; sockets: number[]; code: number }

export type FromGateway =
  | { type: 'listening'; port: number }
  | { type: 'failed'; code: string; cause: string }
  | { type: 'joined'; visitor: Visitor }
  | { type: 'left'; socket: number }
  | { type: 'round-trips'; times: [socket: number, ms: number][] }
  /** `socket` is null for a request over HTTP. */
  | { type: 'call'; call: number; socket: number | null; request: Request }

export interface GatewayHandle {
  tell(message: ToGateway): void
  close(): Promise<unknown>
}

export type GatewayOpener = (
  options: Omit<GatewayOptions, 'pagesFolder'>,
  hear: (message: FromGateway) => void,
) => GatewayHandle
