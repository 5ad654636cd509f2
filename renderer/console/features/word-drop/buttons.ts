import { isBuzzPad } from '@shared/handsets'
import type { Keystroke } from '@shared/keys'
import type { Button } from '@shared/word-drop-commands'

/** By their place on the keyboard, so that WASD is a cross on every layout. */
const KEYS: Partial<Record<string, Button>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
  Space: 'drop',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Escape: 'back',
  KeyP: 'pause',
}

export const buttonForKey = ({ code, key }: Keystroke): Button | undefined =>
  key.toUpperCase() === 'P' ? 'pause' : KEYS[code]

export const isDirection = (button?: Button): boolean => ['left', 'right', 'up', 'down'].includes(button ?? '')

/** By their numbers in the Gamepad API's standard layout. */
const PAD_BUTTONS: Partial<Record<number, Button>> = {
  0: 'drop',
  1: 'back',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
}
const STICK_THROW = 0.55

interface Pad {
  id: string
  buttons: readonly { pressed: boolean }[]
  axes: readonly number[]
}

/** Only the stick's stronger axis counts, so that a diagonal push does not also hurry the letter. */
function stickOf([x = 0, y = 0]: readonly number[]): Button[] {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THROW) return []
  if (Math.abs(x) >= Math.abs(y)) return [x < 0 ? 'left' : 'right']
  return [y < 0 ? 'up' : 'down']
}

export function buttonsHeldOn(pads: (Pad | null)[]): Set<Button> {
  return new Set(
    pads.flatMap((pad) => {
      // The contestants are still holding their Buzz! handsets.
      if (!pad || isBuzzPad(pad.id)) return []
      const pressed = pad.buttons.flatMap(({ pressed }, index) => (pressed && PAD_BUTTONS[index]) || [])
      return [...pressed, ...stickOf(pad.axes)]
    }),
  )
}
