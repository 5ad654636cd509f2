import { nextTick } from 'vue'
import { useConsole } from '../../core/store'

/** Takes the host to what they have just imported. Set-up and the builder take in a new pack where they are. */
export async function land(): Promise<void> {
  const store = useConsole()
  const { packId, planId } = store.view.workshop?.outcome ?? {}
  const { screen } = store
  if (planId) store.screen = { name: 'builder', planId }
  else if (screen.name !== 'setup' && !(screen.name === 'builder' && screen.planId)) {
    store.screen = { name: 'library', packId }
    await nextTick()
    document.querySelector<HTMLElement>('[data-after-import]')?.focus()
  }
}
