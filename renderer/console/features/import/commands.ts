import type { ImportChoices } from '@shared/importing'
import type { WorkshopCommand } from '@shared/workshop-commands'
import { useConsole } from '../../core/store'

const TYPING_PAUSE_MS = 180

let held: { kind: string; send: () => Promise<unknown>; timer: number } | null = null

/** Sends any delayed typing now, so that no later command overtakes it. */
export async function flushTyping(): Promise<void> {
  if (!held) return
  const { send, timer } = held
  held = null
  clearTimeout(timer)
  await send()
}

/** Every change parses the whole list again, so typing is sent only after a pause. */
export function afterTyping(kind: string, send: () => Promise<unknown>): void {
  if (held?.kind === kind) clearTimeout(held.timer)
  else void flushTyping()
  held = { kind, send, timer: window.setTimeout(flushTyping, TYPING_PAUSE_MS) }
}

export async function sendAfterTyping(command: WorkshopCommand) {
  await flushTyping()
  return useConsole().send(command)
}

export async function choose(changes: ImportChoices) {
  await flushTyping()
  const store = useConsole()
  return store.send({ type: 'change-import', choices: { ...store.view.workshop?.importing?.choices, ...changes } })
}
