import type { WordDropCommand } from '@shared/word-drop-commands'
import { useConsole } from '../../core/store'

export function play(move: WordDropCommand) {
  const store = useConsole()
  store.remark = null
  return store.send({ type: 'word-drop', move })
}
