import { chordOf, type Keystroke } from '@shared/keys'
import type { WordDropView } from '@shared/word-drop'
import type { Button } from '@shared/word-drop-commands'
import { computed, onScopeDispose, watch } from 'vue'
import { gamepads } from '../../core/gamepads/gamepads'
import { openDialogs, useKeys } from '../../core/keys'
import { listen } from '../../core/listen'
import { DoubleGuard } from '../../core/press-guards'
import { useConsole } from '../../core/store'
import { buttonForKey, buttonsHeldOn, isDirection } from './buttons'
import { play } from './moves'
import { Repeater } from './repeater'

const POLL_MS = 8

/** Keys from either window, and gamepads. It also pauses the game when the player cannot be playing. */
export function useControls(game: () => WordDropView): void {
  const store = useConsole()
  const run = computed(() => {
    const { page } = game().scene
    return page.name === 'play' ? page : null
  })
  const repeater = new Repeater(
    (button) => void (openDialogs().length > 0 || play({ type: 'press', button })),
    () => run.value?.status === 'playing',
  )
  // Holding Down hurries only the current letter, not the next.
  watch(
    () => run.value?.well.falling?.id,
    () => repeater.up('down'),
  )

  const isAway = () => !store.view.screens.focused || store.panel !== null || store.view.askingToQuit
  watch(isAway, (away) => away && store.send({ type: 'release', what: 'game' }))

  function press(stroke: Keystroke): void {
    const button = buttonForKey(stroke)
    const chord = chordOf(stroke, [])
    if (chord === 'Ctrl+M') void store.toggleMute()
    else if (chord === '?') store.panel = 'keys'
    else if (chord === 'Ctrl+B' && game().show) void store.toggleBlank()
    else if (chord === 'Ctrl+Z' && game().show) store.remarkOn('Go back to the show to undo a step of it.')
    else if (chord === 'Esc' && game().isFirstPage) void store.send({ type: 'close-game' })
    else if (button && (chord === 'Ctrl+P' || !(stroke.control || stroke.alt))) repeater.down(button)
  }

  useKeys({
    onKeyDown(event, stroke) {
      const button = buttonForKey(stroke)
      const focused = event.target instanceof HTMLButtonElement ? event.target : null
      if (focused && (button === 'drop' || button === 'confirm')) return
      if (button) {
        event.preventDefault()
        focused?.blur()
      }
      if (!event.repeat) press(stroke)
    },
    onBoardKey: press,
    onKeyUp(stroke) {
      const button = buttonForKey(stroke)
      if (button) repeater.up(button)
    },
    mayRepeat: (_chord, stroke) => isDirection(buttonForKey(stroke)),
  })

  let padButtons: Set<Button> | null = null
  let padTimer: number | undefined
  const padGuard = new DoubleGuard()
  function pollPads(): void {
    const pads = gamepads()
    const held = buttonsHeldOn(pads)
    // A button that is already held when the game opens does not count as a press.
    const before = padButtons ?? held
    for (const button of before) if (!held.has(button)) repeater.up(button)
    for (const button of held)
      if (!before.has(button) && (!padGuard.isDoubled(button) || isDirection(button))) repeater.down(button)
    padButtons = held
    padTimer = pads.some((pad) => pad !== null) ? window.setTimeout(pollPads, POLL_MS) : undefined
  }

  listen('blur', () => repeater.release())
  listen('gamepadconnected', () => padTimer ?? pollPads())
  listen('gamepaddisconnected', () => play({ type: 'hold' }))
  pollPads()
  onScopeDispose(() => {
    repeater.release()
    clearTimeout(padTimer)
  })
}
