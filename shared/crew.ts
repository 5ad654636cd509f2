import { z } from 'zod'

export const CREW_MOMENT_NAMES = {
  segment: 'A segment starts',
  spin: 'A spin',
  bankrupt: 'A Bankrupt',
  buzz: 'A buzz',
  solve: 'A solve',
} as const

export type CrewMoment = keyof typeof CREW_MOMENT_NAMES
export const CREW_MOMENTS = Object.keys(CREW_MOMENT_NAMES) as CrewMoment[]

const PORTS = 'A port is a whole number from 1 to 65535.'

/** An address and then its arguments, in which `{seat}` and `{segment}` stand for numbers. Empty sends nothing. */
const message = z
  .string()
  .trim()
  .max(200, 'An OSC message has at most 200 characters.')
  .regex(/^(\/[!-~]*(\s.*)?)?$/, 'An OSC message begins with its address, such as /cue/1/start.')

/** Where moments of the show are sent as OSC. */
export const crewSchema = z.object({
  on: z.boolean(),
  /** No name, since looking one up can take seconds. */
  address: z.ipv4('The receiver is an address such as 192.168.1.20.'),
  port: z.int(PORTS).min(1, PORTS).max(65535, PORTS),
  messages: z.partialRecord(z.enum(CREW_MOMENTS), message),
})

export type Crew = z.infer<typeof crewSchema>

/** The port is QLab's. */
export const DEFAULT_CREW: Crew = {
  on: false,
  address: '127.0.0.1',
  port: 53000,
  messages: {
    segment: '/wheelhouse/segment {segment}',
    spin: '/wheelhouse/spin',
    bankrupt: '/wheelhouse/bankrupt {seat}',
    buzz: '/wheelhouse/buzz/{seat}',
    solve: '/wheelhouse/solve {seat}',
  },
}
