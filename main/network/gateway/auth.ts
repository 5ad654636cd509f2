import { ROLES, type Role } from '@shared/network'
import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { hostname } from 'node:os'
import { LOOPBACK } from '../addresses'
import type { AccessList } from '../messages'
import { RateLimit, type Rate } from './rate-limit'
import { HttpRefusal, tooFast } from './refusals'

/** For each address. Each role has its own, so a flood cannot use up the host's. */
const RATES: Record<Role | 'stranger' | 'files', Rate> = {
  host: { burst: 300, perSecond: 100 },
  board: { burst: 200, perSecond: 30 },
  // Behind some venues' routers, the whole room has one address.
  buzzer: { burst: 3000, perSecond: 300 },
  stranger: { burst: 200, perSecond: 10 },
  files: { burst: 3000, perSecond: 300 },
}
const MAX_RATE_LIMITS = 5000

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest()

/** Decides who a request is from, and whether it may come in. */
export class Auth {
  private readonly rateLimits = new Map<string, RateLimit>()
  private readonly ownNames: string[]

  constructor(public access: AccessList) {
    const name = hostname().toLowerCase()
    this.ownNames = ['localhost', LOOPBACK, name, `${name.replace(/\.local$/, '')}.local`]
  }

  /** Stops DNS rebinding, where another site points its own name at this address. */
  checkHost({ host = '' }: IncomingHttpHeaders, localAddress: string | undefined): void {
    const name = host.toLowerCase().replace(/:\d+$/, '')
    if (name !== localAddress && !this.ownNames.includes(name))
      throw new HttpRefusal(403, 'wrong-host', 'Wheelhouse answers only at the address in its links.')
  }

  /** Stops a script on another site from calling this port. */
  checkOrigin({ host = '', origin }: IncomingHttpHeaders): void {
    if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`)
      throw new HttpRefusal(403, 'wrong-origin', 'Wheelhouse does not answer pages from other sites.')
  }

  roleOf(token: string | undefined): Role | undefined {
    const given = digestOf(token ?? '')
    return ROLES.find((each) => timingSafeEqual(given, digestOf(this.access.tokens[each])))
  }

  /** Throws unless the token is one of the three. */
  admit(token: string | undefined, address: string): Role {
    const role = this.roleOf(token)
    this.count(role ?? 'stranger', address)
    if (role) return role
    const why = token ? 'This link or token is wrong, or has been renewed.' : 'This needs a link or token.'
    throw new HttpRefusal(401, 'unauthorized', `${why} The host's console has the current one.`)
  }

  count(kind: keyof typeof RATES, address: string): void {
    if (this.rateLimits.size > MAX_RATE_LIMITS) this.rateLimits.clear()
    const key = `${kind} ${address}`
    const rateLimit = this.rateLimits.get(key) ?? new RateLimit(RATES[kind])
    this.rateLimits.set(key, rateLimit)
    if (!rateLimit.take()) throw tooFast()
  }
}
