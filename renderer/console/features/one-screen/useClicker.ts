import { nextTick, watch, type Ref } from 'vue'
import { openDialogs, useKeys } from '../../core/keys'
import { blurFocused, isTextField } from '../../core/keystrokes'
import { useConsole } from '../../core/store'
import type { NextStep } from '../live/next-step'

const MOVES: Partial<Record<string, number>> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 }
/** What a clicker's third and fourth buttons send. */
const CHOOSE = ['.', 'F5']

const area = (): Element | null => openDialogs().at(-1) ?? document.querySelector('[data-controls]')

const buttons = (): HTMLElement[] => [
  ...(area()?.querySelectorAll<HTMLElement>('button:not([aria-disabled=true])') ?? []),
]

/**
 * Lets a clicker reach every button. Its third button lights one, forward and back then move the light, and the third
 * presses it. Until then, forward and back are the next step and undo, as on the desk.
 */
export function useClicker(next: Readonly<Ref<NextStep>>, showKeys: () => void): void {
  const store = useConsole()
  const lit = (): HTMLElement | undefined => buttons().find((button) => button === document.activeElement)

  async function move(by: number): Promise<void> {
    showKeys()
    await nextTick()
    const [all, from] = [buttons(), lit()]
    all.at(from ? (all.indexOf(from) + by) % all.length : Math.min(0, by))?.focus()
  }

  function intercept({ key, target }: KeyboardEvent): boolean {
    if (isTextField(target) || !(key in MOVES || CHOOSE.includes(key))) return false
    const hasNextStep = next.value.actions.some((action) => action.key === 'Space')
    if (!lit() && openDialogs().length === 0 && (key === 'PageUp' || (key === 'PageDown' && hasNextStep))) return false
    const button = CHOOSE.includes(key) && lit()
    if (!button) void move(MOVES[key] ?? 1)
    else button.click()
    // A solution takes several letters, so the light stays on the last.
    if (button && button.isConnected && next.value.wantsSolution) button.focus()
    return true
  }

  useKeys({ intercept, mayRepeat: (chord) => chord in MOVES && lit() !== undefined })
  watch(
    () => store.view.show?.step,
    () => openDialogs().length === 0 && blurFocused(),
  )
}
