import { chordOf, type Keystroke } from '@shared/keys'
import type { WordDropView } from '@shared/word-drop'
import type { Button } from '@shared/word-drop-commands'
import { computed, nextTick, onScopeDispose, watch } from 'vue'
import { useBoardKeys } from '../input/board-keys'
import { useDoubledKeys } from '../input/doubled-keys'
import { gamepads } from '../input/gamepads'
import { strokeOf } from '../input/keystrokes'
import { DoubleGuard } from '../input/slip-guard'
import { useConsole } from '../store'
import { buttonForKey, buttonsHeldOn, isDirection } from './buttons'
import { play } from './moves'
import { Repeater } from './repeater'

const POLL_MS = 8

const openDialog = () => document.querySelector<HTMLDialogElement>('dialog[open]')

/** Keys from either window, and gamepads. It also pauses the game when the player cannot be playing. */
export function useControls(game: () => WordDropView): void {
  const store = useConsole()
  const run = computed(() => {
    const { page } = game().scene
    return page.name === 'play' ? page : null
  })
  const repeater = new Repeater(
    (button) => void (openDialog() || play({ type: 'press', button })),
    () => run.value?.status === 'playing',
  )
  // Hurrying belongs to one letter, and must not run away with the next.
  watch(
    () => run.value?.well.falling?.id,
    () => repeater.up('down'),
  )

  const isAway = () => !store.view.screens.focused || store.panel !== null || store.view.askingToQuit
  watch(isAway, (away) => away && store.send({ type: 'release', what: 'game' }))
  useDoubledKeys({ mayRepeat: (_chord, stroke) => isDirection(buttonForKey(stroke)) })

  function onKey(stroke: Keystroke, isDown: boolean): void {
    const button = buttonForKey(stroke)
    if (!isDown) return button && repeater.up(button)
    if (openDialog()) return
    const chord = chordOf(stroke, [])
    if (chord === 'Ctrl+M') void store.send({ type: 'set-mixer', mixer: { muted: !store.view.sound.muted } })
    else if (chord === '?') store.panel = 'keys'
    else if (chord === 'Ctrl+B' && game().show) void store.send({ type: 'blank', on: !store.view.show?.blank })
    else if (chord === 'Ctrl+Z' && game().show) store.remarkOn('Go back to the show to undo a step of it.')
    else if (chord === 'Esc' && game().isFirstPage) void store.send({ type: 'close-game' })
    else if (button && (chord === 'Ctrl+P' || !(stroke.control || stroke.alt))) repeater.down(button)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const button = buttonForKey(strokeOf(event))
    const focused = event.target instanceof HTMLButtonElement ? event.target : null
    if (openDialog() || (focused && (button === 'drop' || button === 'confirm'))) return
    if (button) {
      event.preventDefault()
      focused?.blur()
    }
    if (!event.repeat) onKey(strokeOf(event), true)
  }

  let padButtons: Set<Button> | null = null
  let padTimer: number | undefined
  const padGuard = new DoubleGuard()
  function pollPads(): void {
    const pads = gamepads()
    const held = buttonsHeldOn(pads)
    // What is already down as the game opens is no press.
    const before = padButtons ?? held
    for (const button of before) if (!held.has(button)) repeater.up(button)
    for (const button of held)
      if (!before.has(button) && (!padGuard.isDoubled(button) || isDirection(button))) repeater.down(button)
    padButtons = held
    padTimer = pads.some((pad) => pad !== null) ? window.setTimeout(pollPads, POLL_MS) : undefined
  }

  const listening = new AbortController()
  const { signal } = listening
  addEventListener('keydown', onKeyDown, { signal })
  addEventListener('keyup', (event) => onKey(strokeOf(event), false), { signal })
  addEventListener('blur', () => repeater.release(), { signal })
  addEventListener('gamepadconnected', () => void (padTimer ?? pollPads()), { signal })
  addEventListener('gamepaddisconnected', () => play({ type: 'hold' }), { signal })
  useBoardKeys(async (stroke, isDown) => {
    onKey(stroke, isDown)
    if (!isDown) return
    if (stroke.key === 'Escape') return openDialog()?.close()
    // A dialog can only be worked from its own window.
    await nextTick()
    if (openDialog()) void store.send({ type: 'raise', window: 'console' })
  })
  pollPads()
  onScopeDispose(() => {
    listening.abort()
    repeater.release()
    clearTimeout(padTimer)
  })
}
