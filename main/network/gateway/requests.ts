import type { Role } from '@shared/network'
import { phoneCommandSchema } from '@shared/network-commands'
import { querySchema } from '@shared/workshop-commands'
import type { z } from 'zod'
import { malformedBy } from '../../common/problem'
import { hostCommandSchema } from '../host-commands'
import type { Request } from '../messages'
import { forbidden, malformed } from './refusals'

export const HOST_ONLY = 'Only the host’s token may do that.'

export function parseObject(text: string): Record<string, unknown> {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw malformed('That is not JSON. A command is an object like {"type": "next"}.')
  }
  if (!isObject(value)) throw malformed('A command is an object like {"type": "next"}.')
  return value
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { message, field } = malformedBy(result.error)
  throw malformed(message, field)
}

/** JSON has no bytes, so a file comes as base64. */
function withBytes(command: unknown): unknown {
  if (!isObject(command) || typeof command.bytes !== 'string') return command
  return { ...command, bytes: new Uint8Array(Buffer.from(command.bytes, 'base64')) }
}

/** Only a well-formed request that the role is allowed to make reaches the app. */
export function requestOf(role: Role, { command, query }: Record<string, unknown>): Request {
  if (role === 'host')
    return query === undefined
      ? { host: checked(hostCommandSchema, withBytes(command)) }
      : { query: checked(querySchema, query) }
  const type = isObject(command) ? command.type : undefined
  if (role === 'buzzer' && phoneCommandSchema.options.some(({ shape }) => shape.type.value === type))
    return { phone: checked(phoneCommandSchema, command) }
  throw forbidden(HOST_ONLY)
}
