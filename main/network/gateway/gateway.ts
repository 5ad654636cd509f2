import websocket from '@fastify/websocket'
import { MAX_COMMAND_BYTES } from '@shared/network'
import Fastify, { type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify'
import type { AddressInfo } from 'node:net'
import { POLICY } from '../../common/pages'
import { causeOf, errorCode } from '../../common/problem'
import type { FromGateway, GatewayHandle, GatewayOptions } from '../messages'
import { addApiRoutes } from './api-routes'
import { Auth } from './auth'
import { Connections } from './connections'
import { addPageRoutes } from './page-routes'
import { HttpRefusal, malformed, notFound, tooLarge } from './refusals'
import { tokenOf } from './tokens'

const HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  // A page's address holds its token.
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
}

function httpRefusalOf(error: FastifyError | HttpRefusal, request: FastifyRequest): HttpRefusal {
  if (error instanceof HttpRefusal) return error
  if (error.statusCode === 413) return tooLarge(request.routeOptions.bodyLimit)
  if (error.statusCode && error.statusCode < 500) return malformed('That request could not be read.')
  console.error(error)
  return new HttpRefusal(500, 'fault', 'That did not work.')
}

/** A person who follows a dead link gets a page, and a program gets JSON. The page quotes nothing from the request. */
function refuse(error: FastifyError | HttpRefusal, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status, refusal } = httpRefusalOf(error, request)
  reply.code(status).headers(HEADERS)
  if (status === 401) reply.header('www-authenticate', 'Bearer')
  if (status === 429) reply.header('retry-after', '1')
  if (request.method !== 'GET' || request.url.startsWith('/api/') || !request.headers.accept?.includes('text/html'))
    return reply.send(refusal)
  const head = '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark">'
  return reply
    .type('text/html; charset=utf-8')
    .send(`<!doctype html><html lang="en">${head}<title>Wheelhouse</title><h1>Wheelhouse</h1><p>${refusal.message}`)
}

/**
 * A Stream Deck plugin is a page opened from a file, which has no origin. Any site can make a page like that, so it
 * reaches only the API, and only with the host's token.
 */
function isFromPlugin(request: FastifyRequest, auth: Auth): boolean {
  if (!['null', 'file://'].includes(request.headers.origin ?? '') || !request.url.startsWith('/api/')) return false
  return request.method === 'OPTIONS' || auth.roleOf(tokenOf(request, 'address')) === 'host'
}

/** The server. It holds no part of the show: it checks what comes in, and passes on what the app sends. */
export function openGateway(options: GatewayOptions, post: (message: FromGateway) => void): GatewayHandle {
  const auth = new Auth(options)
  const connections = new Connections(post)
  const server = Fastify({
    requestTimeout: 120_000,
    connectionTimeout: 60_000,
    forceCloseConnections: true,
    frameworkErrors: refuse,
  })

  async function listen(): Promise<void> {
    server.server.maxConnections = 4000
    // Room above the limit, so that a message just over it gets a refusal that says why.
    await server.register(websocket, { options: { maxPayload: 2 * MAX_COMMAND_BYTES }, errorHandler: () => {} })
    server.addHook('onRequest', async (request, reply) => {
      reply.headers(HEADERS)
      auth.checkHost(request.headers, request.socket.localAddress)
      if (isFromPlugin(request, auth)) reply.header('access-control-allow-origin', '*')
      else auth.checkOrigin(request.headers)
    })
    // Any content type is accepted, since control panels and curl often leave the type out.
    server.removeAllContentTypeParsers()
    server.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body))
    server.setErrorHandler(refuse)
    server.setNotFoundHandler((request, reply) => refuse(notFound(), request, reply))
    addPageRoutes(server, auth, options)
    addApiRoutes(server, auth, connections)
    await server.listen({ host: options.host, port: options.port })
  }

  listen().then(
    () => post({ type: 'listening', port: (server.server.address() as AddressInfo).port }),
    (error: unknown) => post({ type: 'failed', code: errorCode(error), cause: causeOf(error) }),
  )

  return {
    tell: (message) => (message.type === 'admit' ? void (auth.access = message.access) : connections.carryOut(message)),
    close() {
      connections.close()
      return server.close()
    },
  }
}
