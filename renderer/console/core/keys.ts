import { chordOf, type Keystroke } from '@shared/keys'
import { inject, nextTick, onScopeDispose, provide, watch, type InjectionKey, type Ref } from 'vue'
import { isTextField, strokeOf } from './keystrokes'
import { DoubleGuard } from './press-guards'
import { useConsole } from './store'

/** What one component does with keys. Scopes hear a key in the order they were pushed. */
interface KeyScope {
  /** A key pressed in this window, after the focused element has had it. Not called under a dialog. */
  onKeyDown?(event: KeyboardEvent, stroke: Keystroke): void
  /** A key pressed in the board's window. Not called under a dialog. A returned promise is awaited. */
  onBoardKey?(stroke: Keystroke): unknown
  /** A key released in either window. Called under a dialog too, so that no key stays held. */
  onKeyUp?(stroke: Keystroke): void
  /** Returns true to take a key before any element or other scope gets it. */
  intercept?(event: KeyboardEvent): boolean
  /** Whether a quick second press of this key should count. */
  mayRepeat?(chord: string, stroke: Keystroke): boolean
  /** A quick second press was ignored. */
  onDoubled?(chord: string): void
  /** Takes the focus off a button once it is pressed, so that the next Space goes to the screen. */
  blursButtons?: boolean
}

type Dialog = Readonly<Ref<HTMLDialogElement | null>>

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta']
/** Keys whose quick second press is ignored. Arrows, undo and switches such as Ctrl+B are meant to repeat. */
const ONCE = /^(\p{L}|Space|Enter|Esc|Delete|Ctrl\+([TWRGOH]|Enter))$/u
const ONCE_IN_A_FIELD = /^(Enter|Esc|Ctrl\+Enter)$/
/** A presenter's clicker sends these. Outside a show they scroll. */
const ONCE_IN_A_SHOW = /^Page(Up|Down)$/

const DIALOG: InjectionKey<Dialog> = Symbol('dialog')
/** Each scope, with the dialog that it is inside. */
const scopes = new Map<KeyScope, Dialog | null>()
const dialogs = new Set<HTMLDialogElement>()
/** One for each window, since their keys are timed on different clocks. */
const guards = { console: new DoubleGuard(), board: new DoubleGuard() }

/** Pushes a scope for as long as the calling component lives. */
export function useKeys(scope: KeyScope): void {
  scopes.set(scope, inject(DIALOG, null))
  onScopeDispose(() => scopes.delete(scope))
}

/** While this dialog is the top one, only the scopes inside it hear key presses. */
export function useModalKeys(dialog: Dialog): void {
  provide(DIALOG, dialog)
  watch(
    dialog,
    (element, _before, onCleanup) => {
      if (!element) return
      dialogs.add(element)
      onCleanup(() => dialogs.delete(element))
    },
    { flush: 'sync' },
  )
}

/** The top one is last. */
export const openDialogs = (): HTMLDialogElement[] => [...dialogs].filter(({ open }) => open)

const allScopes = (): KeyScope[] => [...scopes.keys()]

function activeScopes(): KeyScope[] {
  const top = openDialogs().at(-1)
  return allScopes().filter((scope) => scopes.get(scope)?.value === top)
}

function actsOnce(chord: string, stroke: Keystroke, target?: EventTarget | null): boolean {
  if (allScopes().some(({ mayRepeat }) => mayRepeat?.(chord, stroke))) return false
  const isOnRepeater = target instanceof Element && target.matches('textarea, [data-repeats]')
  if (isOnRepeater && (chord === 'Enter' || chord === 'Space')) return false
  if (isTextField(target ?? null)) return ONCE_IN_A_FIELD.test(chord)
  return ONCE.test(chord) || (useConsole().view.show !== null && ONCE_IN_A_SHOW.test(chord))
}

/** Call it once for each key press. A held key counts as doubled too. The board's keys have no event. */
function isDoubled(stroke: Keystroke, at: number, event?: KeyboardEvent): boolean {
  if (MODIFIERS.includes(stroke.key)) return false
  const chord = chordOf(stroke, useConsole().view.buzzers.moved)
  const isAgain = event?.repeat || guards[event ? 'console' : 'board'].isDoubled(chord, at)
  if (!isAgain || !actsOnce(chord, stroke, event?.target)) return false
  if (!event?.repeat) for (const { onDoubled } of activeScopes()) onDoubled?.(chord)
  return true
}

function isTaken(event: KeyboardEvent): boolean {
  if (!event.isComposing && isDoubled(strokeOf(event), event.timeStamp, event)) return true
  return allScopes().some(({ intercept }) => intercept?.(event))
}

function releaseKey(stroke: Keystroke): void {
  for (const { onKeyUp } of allScopes()) onKeyUp?.(stroke)
}

async function pressBoardKey(stroke: Keystroke, at: number): Promise<void> {
  const store = useConsole()
  if (isDoubled(stroke, at) || !allScopes().some(({ onBoardKey }) => onBoardKey)) return
  const [dialog] = openDialogs()
  if (dialog && chordOf(stroke, store.view.buzzers.moved) === 'Esc') return dialog.close()
  await Promise.all(activeScopes().map(({ onBoardKey }) => onBoardKey?.(stroke)))
  await nextTick()
  // A dialog takes keys only from its own window.
  if (openDialogs().length > 0) void store.send({ type: 'raise', window: 'console' })
}

function blurButton({ target }: MouseEvent): void {
  if (!(target instanceof Element) || !allScopes().some(({ blursButtons }) => blursButtons)) return
  const button = target.closest('button')
  if (button && !button.closest('dialog, [data-keeps-focus]')) button.blur()
}

/** Call it once, when the first view has arrived. `takeBuzzerKey` sees each key event first, and may take it. */
export function listenToKeys(takeBuzzerKey?: (event: KeyboardEvent) => boolean): void {
  const store = useConsole()
  const resetGuards = (): void => Object.values(guards).forEach((guard) => guard.forget())

  function filter(event: KeyboardEvent): void {
    if (!takeBuzzerKey?.(event) && !(event.type === 'keydown' && isTaken(event))) return
    event.stopImmediatePropagation()
    event.preventDefault()
  }

  addEventListener('keydown', filter, { capture: true })
  addEventListener('keyup', filter, { capture: true })
  addEventListener('keydown', (event) => activeScopes().forEach(({ onKeyDown }) => onKeyDown?.(event, strokeOf(event))))
  addEventListener('keyup', (event) => releaseKey(strokeOf(event)))
  addEventListener('click', blurButton)
  window.desk.onBoardKey((stroke, isDown, at) => (isDown ? void pressBoardKey(stroke, at) : releaseKey(stroke)))

  // After a click or a new buzz, a second press of the same key is deliberate.
  addEventListener('pointerdown', resetGuards, { capture: true })
  watch(
    () => store.cues,
    (cues) => cues.some(({ kind }) => kind === 'buzz') && resetGuards(),
    { flush: 'sync' },
  )
}
