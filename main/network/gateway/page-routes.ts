import { PAGES, ROLES } from '@shared/network'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { contentTypeOf } from '../../common/pages'
import { JOIN_CODE_LENGTH } from '../join-code'
import type { GatewayOptions } from '../messages'
import type { Auth } from './auth'
import { forbidden, notFound } from './refusals'
import { tokenOf } from './tokens'

const FOREVER = 'private, max-age=31536000, immutable'
const COMPRESSIBLE = /\.(js|css|svg|ttf)$/

/** Over plain HTTP, browsers offer nothing smaller. */
const takesGzip = ({ headers }: FastifyRequest): boolean =>
  /\bgzip\b(?!;q=0(,|$))/.test(headers['accept-encoding'] ?? '')

/** Only files that are listed in advance are served, so no path is ever built from a client's input. */
export function addPageRoutes(server: FastifyInstance, auth: Auth, options: GatewayOptions): void {
  const send = (reply: FastifyReply, folder: string, file: string, bytes: Buffer) =>
    reply.type(contentTypeOf(folder, file)).send(bytes)

  for (const role of ROLES) {
    const page = readFileSync(join(options.pagesFolder, PAGES[role], 'index.html'))
    server.get(`/${PAGES[role]}`, (request, reply) => {
      const given = auth.admit(tokenOf(request, 'address'), request.ip)
      if (given !== role) throw forbidden('This link is for another of the pages.')
      // Media needs a cookie, since an <img> cannot send an Authorization header.
      const cookie = `wheelhouse-${request.socket.localPort}=${auth.access.tokens[role]}`
      reply.header('set-cookie', `${cookie}; Path=/media; HttpOnly; SameSite=Strict`)
      return send(reply, PAGES[role], 'index.html', page)
    })
  }

  server.get<{ Params: { code: string } }>(`/:code(^[A-Za-z]{${JOIN_CODE_LENGTH}}$)`, (request, reply) => {
    const { joinCode, tokens } = auth.access
    auth.count('stranger', request.ip)
    if (request.params.code.toUpperCase() !== joinCode) throw notFound()
    return reply.redirect(`/${PAGES.buzzer}?token=${tokens.buzzer}`)
  })

  for (const file of readdirSync(join(options.pagesFolder, 'assets'))) {
    let bytes: Buffer | undefined
    let compressed: Promise<Buffer> | undefined
    server.get(`/assets/${file}`, async (request, reply) => {
      auth.count('files', request.ip)
      bytes ??= readFileSync(join(options.pagesFolder, 'assets', file))
      reply.headers({ 'cache-control': FOREVER, vary: 'accept-encoding' })
      if (!COMPRESSIBLE.test(file) || !takesGzip(request)) return send(reply, 'assets', file, bytes)
      // Once for the whole room, and off the thread that carries the buzzes.
      compressed ??= promisify(gzip)(bytes, { level: 9 })
      return send(reply.header('content-encoding', 'gzip'), 'assets', file, await compressed)
    })
  }

  server.get('/favicon.ico', (_request, reply) => reply.code(204).send())

  server.get<{ Params: { name: string } }>('/media/:name', async (request, reply) => {
    auth.admit(tokenOf(request, 'cookie'), request.ip)
    const file = auth.access.media.find((each) => each === request.params.name && /^\w[\w.]*$/.test(each))
    const bytes = file && (await readFile(join(options.mediaFolder, file)).catch(() => null))
    if (!file || !bytes) throw notFound()
    return send(reply.header('cache-control', FOREVER), 'media', file, bytes)
  })
}
