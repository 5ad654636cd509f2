import type { Refusal } from '@shared/commands'

/** A refusal that the gateway makes by itself, with its HTTP status. */
export class Rebuff extends Error {
  readonly refusal: Refusal

  constructor(
    readonly status: number,
    refused: string,
    message: string,
    field?: string,
  ) {
    super(message)
    this.refusal = { refused, message, ...(field && { field }) }
  }
}

export const malformed = (message: string, field?: string): Rebuff => new Rebuff(400, 'malformed', message, field)
export const forbidden = (message: string): Rebuff => new Rebuff(403, 'forbidden', message)
export const notFound = (): Rebuff => new Rebuff(404, 'not-found', 'There is nothing at this address.')
export const tooFast = (): Rebuff => new Rebuff(429, 'too-fast', 'That is too many messages. Wait a second.')

export function tooLarge(limit: number): Rebuff {
  const size = limit < 1024 ** 2 ? `${limit / 1024} KB` : `${limit / 1024 ** 2} MB`
  return new Rebuff(413, 'too-large', `A message may be at most ${size}.`)
}
