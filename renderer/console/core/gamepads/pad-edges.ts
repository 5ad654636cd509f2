import type { PadButton } from '@shared/console-commands'

/** Turns polled gamepads into presses. A held button counts once. */
export class PadEdges {
  private held = new Set<string>()

  poll(pads: (Gamepad | null)[]): PadButton[] {
    const connected = pads.filter((pad) => pad !== null)
    const down = connected.flatMap(({ id, buttons }, index) => {
      // Encoders of one make share an id, and a pad's own index changes with what else is plugged in.
      const twinsBefore = connected.slice(0, index).filter((other) => other.id === id).length
      const pad = `${id.slice(0, 200)} #${twinsBefore + 1}`
      return buttons.flatMap(({ pressed }, button) => (pressed ? { pad, button } : []))
    })
    const keyOf = ({ pad, button }: PadButton): string => `${pad}/${button}`
    const pressed = down.filter((each) => !this.held.has(keyOf(each)))
    this.held = new Set(down.map(keyOf))
    return pressed
  }
}
