import type { ShowCommand } from '@shared/commands'
import { ref } from 'vue'
import { namesIn } from '../../core/member-list'
import { useConsole } from '../../core/store'

/** A field for one latecomer or a list of them. Each is added as a separate step. */
export function useLatecomers(stepFor: (name: string) => ShowCommand) {
  const store = useConsole()
  const typed = ref('')

  /** Resolves to whether all have joined. The names that were not added stay in the field. */
  async function add(): Promise<boolean> {
    const names = namesIn(typed.value)
    if (names.length === 0) names.push('')
    for (const [index, name] of names.entries()) {
      if (await store.step(stepFor(name))) return false
      typed.value = names.slice(index + 1).join(', ')
    }
    return true
  }

  /** A one-line field would join the lines of a pasted list. */
  function onPaste(event: ClipboardEvent): void {
    const names = namesIn(event.clipboardData?.getData('text') ?? '')
    if (names.length < 2) return
    event.preventDefault()
    typed.value = [...namesIn(typed.value), ...names].join(', ')
  }

  return { typed, add, onPaste }
}
