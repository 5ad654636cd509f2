import type { SoloCommand } from '@shared/solo-commands'
import { useConsole } from '../../core/store'

/** An accepted move clears the last refusal. */
export async function play(move: SoloCommand): Promise<boolean> {
  const store = useConsole()
  const refusal = await store.send({ type: 'solo', move })
  if (!refusal) store.remark = null
  return !refusal
}

export const leave = () => useConsole().send({ type: 'close-game' })
