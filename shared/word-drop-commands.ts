import { z } from 'zod'
import { command } from './commands'

export const wordDropCommandSchema = z.discriminatedUnion('type', [command('start', {})])
export type WordDropCommand = z.infer<typeof wordDropCommandSchema>
