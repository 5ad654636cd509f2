import type { Refusal } from '@shared/commands'

/** A refusal that the gateway makes by itself, with its HTTP status. */
export class HttpRefusal extends Error {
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

export const malformed = (message: string, field?: string): HttpRefusal =>
  new HttpRefusal(400, 'malformed', message, field)
export const forbidden = (message: string): HttpRefusal => new HttpRefusal(403, 'forbidden', message)
export const notFound = (): HttpRefusal => new HttpRefusal(404, 'not-found', 'There is nothing at this address.')
export const tooFast = (): HttpRefusal => new HttpRefusal(429, 'too-fast', 'That is too many messages. Wait a second.')

export function tooLarge(limit: number): HttpRefusal {
  const size = limit < 1024 ** 2 ? `${limit / 1024} KB` : `${limit / 1024 ** 2} MB`
  return new HttpRefusal(413, 'too-large', `A message may be at most ${size}.`)
}
