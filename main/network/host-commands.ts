import { command, commandsOf, showCommandSchema, type Refusal } from '@shared/commands'
import { consoleCommandSchema, type ConsoleCommand } from '@shared/console-commands'
import type { ConsoleView } from '@shared/console-view'
import { resumeCommand } from '@shared/pausing'
import { z } from 'zod'

const at = z.int().nonnegative().optional()
const on = z.boolean().optional()

/** These may leave out `at` and `on`, since a control panel's button cannot know them. */
const LENIENT = [
  command('next', {}),
  command('step', { at, command: showCommandSchema }),
  command('undo', { at }),
  command('redo', { at }),
  command('overrule', { at }),
  command('pause', { on }),
  command('blank', { on }),
] as const

type Lenient = z.infer<(typeof LENIENT)[number]>
type Others = Exclude<(typeof consoleCommandSchema.options)[number], { shape: { type: { value: Lenient['type'] } } }>

const others = consoleCommandSchema.options.filter(
  (option): option is Others => !LENIENT.some(({ shape }) => shape.type.value === option.shape.type.value),
)

/** The console's commands, the show's steps by themselves, and `next`. */
export const hostCommandSchema = z.discriminatedUnion('type', [...LENIENT, ...showCommandSchema.options, ...others], {
  error: 'There is no such command. A command is an object like {"type": "next"}.',
})

export type HostCommand = z.infer<typeof hostCommandSchema>

const isShowCommand = commandsOf(showCommandSchema)

/** What Space does on the desk. */
function nextStep({ show, board }: ConsoleView): ConsoleCommand | Refusal {
  if (!show) return { refused: 'no-show', message: 'No show is open.' }
  const resume = resumeCommand(show, board)
  if (resume) return resume
  const action = show.prompt.actions.find(({ key }) => key === 'Space')
  return action
    ? { type: 'step', at: show.step, command: action.command }
    : { refused: 'no-next-step', message: show.prompt.then }
}

/** Fills in what was left out from the show's current state. */
// prettier-ignore
export function withDefaults(command: HostCommand, view: () => ConsoleView): ConsoleCommand | Refusal {
  const step = (): number => view().show?.step ?? 0
  if (isShowCommand(command)) return { type: 'step', at: step(), command }
  switch (command.type) {
    case 'next': return nextStep(view())
    case 'step':
    case 'overrule':
    case 'undo':
    case 'redo': return { ...command, at: command.at ?? step() }
    case 'pause': return { ...command, on: command.on ?? !view().show?.paused }
    case 'blank': return { ...command, on: command.on ?? !view().show?.blank }
    default: return command
  }
}
