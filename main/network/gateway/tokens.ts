import type { FastifyRequest } from 'fastify'

export function parameterOf({ query }: FastifyRequest, name: string): string | undefined {
  const value = (query as Record<string, unknown>)[name]
  return typeof value === 'string' ? value : undefined
}

/** From the Authorization header, or from where a browser can put it for this route. */
export function tokenOf(request: FastifyRequest, orFrom?: 'address' | 'cookie'): string | undefined {
  const { authorization = '', cookie = '' } = request.headers
  const bearer = /^Bearer +(\S+)$/i.exec(authorization)?.[1]
  if (bearer || !orFrom) return bearer
  if (orFrom === 'address') return parameterOf(request, 'token')
  return new RegExp(`\\bwheelhouse-${request.socket.localPort}=(\\w+)`).exec(cookie)?.[1]
}
