import { chordOf, type Keystroke } from '@shared/keys'
import { onScopeDispose, watch } from 'vue'
import { useConsole } from '../store'
import { isTextField, strokeOf } from './keystrokes'
import { DoubleGuard } from './slip-guard'

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta']
/** The keys that do something once. Arrows, undo and the switches such as Ctrl+B are meant to be pressed again. */
const ONCE = /^(\p{L}|Space|Enter|Esc|Delete|Ctrl\+([TWRGO]|Enter))$/u
const ONCE_IN_A_FIELD = /^(Enter|Esc|Ctrl\+Enter)$/
/** A presenter's clicker. Outside a show they scroll. */
const ONCE_IN_A_SHOW = /^Page(Up|Down)$/

interface Screen {
  /** Whether a quick second press of this key is meant just now. */
  mayRepeat?(chord: string, stroke: Keystroke): boolean
  onDoubled?(chord: string): void
}

interface Press {
  window: keyof typeof guards
  at: number
  isHeld?: boolean
  target?: EventTarget | null
}

/** Each window's keys are timed on a different clock. */
const guards = { console: new DoubleGuard(), board: new DoubleGuard() }
const forget = (): void => Object.values(guards).forEach((guard) => guard.forget())
const screens = new Set<Screen>()

/** Has a say in doubled keys for as long as the calling component lives. */
export function useDoubledKeys(screen: Screen): void {
  screens.add(screen)
  onScopeDispose(() => screens.delete(screen))
}

function actsOnce(chord: string, stroke: Keystroke, target: EventTarget | null): boolean {
  if ([...screens].some(({ mayRepeat }) => mayRepeat?.(chord, stroke))) return false
  const isOnRepeater = target instanceof Element && target.matches('textarea, [data-repeats]')
  if (isOnRepeater && (chord === 'Enter' || chord === 'Space')) return false
  if (isTextField(target)) return ONCE_IN_A_FIELD.test(chord)
  return ONCE.test(chord) || (useConsole().view.show !== null && ONCE_IN_A_SHOW.test(chord))
}

/** Call it once for each key that goes down, in either window. A key that is held down counts as doubled too. */
export function isDoubledKey(stroke: Keystroke, { window, at, isHeld, target = null }: Press): boolean {
  if (MODIFIERS.includes(stroke.key)) return false
  const chord = chordOf(stroke, useConsole().view.buzzers.moved)
  const isAgain = isHeld || guards[window].isDoubled(chord, at)
  if (!isAgain || !actsOnce(chord, stroke, target)) return false
  if (!isHeld) for (const { onDoubled } of screens) onDoubled?.(chord)
  return true
}

/** Makes a key that is struck twice count once, before any screen, dialog or button hears it. */
export function ignoreDoubledKeys(): void {
  const store = useConsole()
  addEventListener(
    'keydown',
    (event) => {
      const press = { window: 'console', at: event.timeStamp, isHeld: event.repeat, target: event.target } as const
      if (event.isComposing || !isDoubledKey(strokeOf(event), press)) return
      event.stopImmediatePropagation()
      event.preventDefault()
    },
    { capture: true },
  )
  // A click or a new buzz comes between two presses, so the second is meant.
  addEventListener('pointerdown', forget, { capture: true })
  watch(
    () => store.cues,
    (cues) => cues.some(({ kind }) => kind === 'buzz') && forget(),
    { flush: 'sync' },
  )
}
