import { MAX_COMMAND_BYTES, type Reply, type Role } from '@shared/network'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { randomUUID } from 'node:crypto'
import type { Request } from '../messages'
import type { Auth } from './auth'
import type { Connections } from './connections'
import { kindOf } from './device-kind'
import { forbidden, HttpRefusal } from './refusals'
import { HOST_ONLY, parseObject, requestOf } from './requests'
import { parameterOf, tokenOf } from './tokens'

/** The largest import, as base64. */
const MAX_UPLOAD_BYTES = 70 * 1024 * 1024

const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': 'GET, POST',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-allow-private-network': 'true',
}

export function addApiRoutes(server: FastifyInstance, auth: Auth, connections: Connections): void {
  const roleOf = (request: FastifyRequest, orFrom?: 'address'): Role => auth.admit(tokenOf(request, orFrom), request.ip)

  async function call(request: Request): Promise<Reply> {
    const reply = await new Promise<Reply>((answer) => connections.call(request, answer))
    if (!reply.refusal) return reply
    throw new HttpRefusal(reply.refusal.refused === 'fault' ? 500 : 409, reply.refusal.refused, reply.refusal.message)
  }

  // Before the body is read, so that nobody without a token can upload one.
  async function onlyHost(request: FastifyRequest): Promise<void> {
    if (roleOf(request) !== 'host') throw forbidden(HOST_ONLY)
  }

  for (const [path, bodyLimit] of [
    ['/api/command', MAX_COMMAND_BYTES],
    ['/api/upload', MAX_UPLOAD_BYTES],
  ] as const) {
    server.post<{ Body: string | undefined }>(path, { bodyLimit, onRequest: onlyHost }, async ({ body = '' }) => {
      const { handout } = await call(requestOf('host', { command: parseObject(body) }))
      return { ok: true, ...handout }
    })
  }

  // A plugin's page asks this before it may send a token.
  server.options('/api/*', (request, reply) => {
    auth.count('stranger', request.ip)
    return reply.code(204).headers(PREFLIGHT_HEADERS).send()
  })

  server.get('/api/state', async (request) => (await call({ state: roleOf(request) })).answer)

  const roles = new WeakMap<FastifyRequest, Role>()
  const onRequest = async (request: FastifyRequest) => void roles.set(request, roleOf(request, 'address'))
  server.get('/api/socket', { websocket: true, onRequest }, (socket, request) => {
    const role = roles.get(request)
    if (!role) return socket.terminate()
    const key = /^[\w-]{1,64}$/.exec(parameterOf(request, 'device') ?? '')?.[0] ?? randomUUID()
    const visitor = {
      role,
      deviceId: `${role}:${key}`,
      kind: kindOf(request.headers['user-agent']),
      address: request.ip,
      wantsSound: role === 'board' && parameterOf(request, 'sound') === '1',
      oneScreen: parameterOf(request, 'one-screen') === '1',
      wantsChanges: role === 'host' && parameterOf(request, 'changes') === '1',
    }
    connections.connect(socket, visitor, auth.access.barred.includes(visitor.deviceId))
  })
}
