import { z } from 'zod'
import { command } from './commands'
import { soloCommandSchema } from './solo-commands'
import { wordDropCommandSchema } from './word-drop-commands'

export const GAMES = ['solo', 'word-drop'] as const
export type GameName = (typeof GAMES)[number]

/** For the games beside the show. A move is refused unless its game is open. */
export const gameCommandSchema = z.discriminatedUnion('type', [
  command('open-game', { game: z.enum(GAMES) }),
  command('close-game', {}),
  command('solo', { move: soloCommandSchema }),
  command('word-drop', { move: wordDropCommandSchema }),
])

export type GameCommand = z.infer<typeof gameCommandSchema>
