import { z } from 'zod'
import { command } from './commands'

export const soloCommandSchema = z.discriminatedUnion('type', [command('start', {})])
export type SoloCommand = z.infer<typeof soloCommandSchema>
