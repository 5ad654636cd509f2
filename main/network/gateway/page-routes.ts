import { PAGES, ROLES } from '@shared/network'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { contentTypeOf } from '../../common/pages'
import type { GatewayPlan } from '../messages'
import type { Auth } from './auth'
import { forbidden, notFound } from './refusals'
import { tokenOf } from './tokens'

const FOREVER = 'private, max-age=31536000, immutable'

/** Every file has its route or is on a list before any request comes, so no path is ever made from a client's words. */
export function addPageRoutes(server: FastifyInstance, auth: Auth, plan: GatewayPlan): void {
  const send = (reply: FastifyReply, folder: string, file: string, bytes: Buffer) =>
    reply.type(contentTypeOf(folder, file)).send(bytes)

  for (const role of ROLES) {
    const page = readFileSync(join(plan.pagesFolder, PAGES[role], 'index.html'))
    server.get(`/${PAGES[role]}`, (request, reply) => {
      const given = auth.admit(tokenOf(request, 'address'), request.ip)
      if (given !== role) throw forbidden('This link is for another of the pages.')
      // A picture in a page cannot send a header.
      const cookie = `wheelhouse-${request.socket.localPort}=${auth.admission.tokens[role]}`
      reply.header('set-cookie', `${cookie}; Path=/media; HttpOnly; SameSite=Strict`)
      return send(reply, PAGES[role], 'index.html', page)
    })
  }

  for (const file of readdirSync(join(plan.pagesFolder, 'assets'))) {
    let bytes: Buffer | undefined
    server.get(`/assets/${file}`, (request, reply) => {
      auth.count('files', request.ip)
      bytes ??= readFileSync(join(plan.pagesFolder, 'assets', file))
      return send(reply.header('cache-control', FOREVER), 'assets', file, bytes)
    })
  }

  server.get('/favicon.ico', (_request, reply) => reply.code(204).send())

  server.get<{ Params: { name: string } }>('/media/:name', async (request, reply) => {
    auth.admit(tokenOf(request, 'cookie'), request.ip)
    const file = auth.admission.media.find((each) => each === request.params.name && /^\w[\w.]*$/.test(each))
    const bytes = file && (await readFile(join(plan.mediaFolder, file)).catch(() => null))
    if (!file || !bytes) throw notFound()
    return send(reply.header('cache-control', FOREVER), 'media', file, bytes)
  })
}
