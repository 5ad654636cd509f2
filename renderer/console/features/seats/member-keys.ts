import type { Keystroke } from '@shared/keys'
import type { MemberId } from '@shared/teams'
import { ref, type Ref } from 'vue'
import { useKeys } from '../../core/keys'
import { isTextField } from '../../core/keystrokes'
import { useConsole } from '../../core/store'

const SIDE_KEYS = ['ArrowLeft', 'ArrowRight']
const DIRECTIONS: Partial<Record<string, 'up' | 'down'>> = { ArrowUp: 'up', ArrowDown: 'down' }

/** Left and right pick a member, and up and down move them. Picking takes no focus, so Space is still the next step. */
export function useMemberKeys(): Ref<MemberId | null> {
  const store = useConsole()
  const picked = ref<MemberId | null>(null)
  let queue: Promise<unknown> = Promise.resolve()

  /** Cycles through the members on stage, and then the first on the bench. */
  function pickNext(side: number): void {
    const team = store.view.show?.seats[side]?.team
    const ids = [...(team?.stage ?? []), team?.bench[0]].flatMap((member) => member?.id ?? [])
    picked.value = ids[(ids.findIndex((id) => id === picked.value) + 1) % ids.length] ?? null
  }

  function move(direction: 'up' | 'down'): void {
    const memberId = picked.value
    if (memberId === null) return store.remarkOn('Pick a member first, with ← or →.')
    queue = queue.then(() => store.step({ type: 'move-member', memberId, direction })).catch(reportError)
  }

  /** Returns whether the key was one of these. */
  function press({ key, control, alt }: Keystroke): boolean {
    if (control || alt) return false
    const direction = DIRECTIONS[key]
    const side = SIDE_KEYS.indexOf(key)
    if (direction) move(direction)
    else if (side >= 0) pickNext(side)
    // Any other key clears the pick, so that a stray arrow later in the round moves nobody.
    else picked.value = null
    return direction !== undefined || side >= 0
  }

  function onKeyDown(event: KeyboardEvent, stroke: Keystroke): void {
    const { target, repeat, defaultPrevented } = event
    // The tiles, the letters and the log have their own use for the arrows.
    const isElsewhere = target instanceof Element && target !== document.body && !target.closest('[data-teams]')
    if (isElsewhere || isTextField(target) || repeat) return
    if ((defaultPrevented && stroke.key.startsWith('Arrow')) || !press(stroke)) return
    event.preventDefault()
    // The pick follows the member, so the focus must not stay on their old place.
    if (target instanceof HTMLElement) target.blur()
  }

  useKeys({ onKeyDown, onBoardKey: press })
  return picked
}
