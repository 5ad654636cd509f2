import { z } from 'zod'
import { command } from './commands'
import { STEP_KEYS, type StepKey } from './keys'
import { MAX_TURNS, MIN_TURNS } from './vocabulary'

const TURNS_RANGE = `A round has from ${MIN_TURNS} to ${MAX_TURNS} turns.`
export const turnsSchema = z.int(TURNS_RANGE).min(MIN_TURNS, TURNS_RANGE).max(MAX_TURNS, TURNS_RANGE)

export const soloCommandSchema = z.discriminatedUnion('type', [
  /** Main decides what the key means, since a quick player is ahead of the console's view. */
  command('press', { key: z.enum(STEP_KEYS) }),
  command('deal', {}),
  command('spin', {}),
  command('land', {}),
  /** Calls a consonant, buys a vowel or goes into the solution, whichever is due. */
  command('key', { key: z.string().min(1).max(8) }),
  command('open-solution', {}),
  command('erase', {}),
  command('close-solution', {}),
  command('submit', {}),
  command('give-up', {}),
  command('set-turns', { turns: turnsSchema }),
  command('choose-pack', { packId: z.string().max(200) }),
  command('reset-total', {}),
  command('undo-reset', {}),
])

export type SoloCommand = z.infer<typeof soloCommandSchema>
export type SoloMove = Exclude<SoloCommand, { type: 'press' }>

/** A button, and the key that presses it. */
export interface SoloAction {
  label: string
  key: StepKey | 'Esc'
  move: SoloMove
  primary: boolean
  whyNot: string | null
}
