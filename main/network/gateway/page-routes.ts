import sendFile from '@fastify/send'
import { ASSET_FILE } from '@shared/assets'
import { PAGES, ROLES } from '@shared/network'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { readdirSync, readFileSync } from 'node:fs'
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

/** Only files that are listed in advance are served, or named by their contents, so a client's input is never a path. */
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
    const { name } = request.params
    // An asset's name cannot be guessed, and is a name and no path.
    if (!ASSET_FILE.test(name) && !(auth.access.media.includes(name) && /^\w[\w.]*$/.test(name))) throw notFound()
    const { statusCode, headers, stream } = await sendFile(request.raw, `/${name}`, {
      root: options.mediaFolder,
      cacheControl: false,
      contentType: false,
    })
    if (statusCode === 404) throw notFound()
    return reply
      .code(statusCode)
      .headers({ ...headers, 'cache-control': FOREVER })
      .type(contentTypeOf('media', name))
      .send(stream)
  })
}
