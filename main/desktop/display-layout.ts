import { findDisplay, type KnownDisplay, type Settings } from '../settings/settings'

interface Screen {
  id: number
  label: string
  internal: boolean
  bounds: { x: number; y: number; width: number; height: number }
}

export interface DisplayLayout<Display> {
  /** The laptop's own display is first. Displays that mirror another are left out. */
  displays: Display[]
  consoleDisplay: Display
  /** Null puts the board in an ordinary window. */
  projector: Display | null
  chosen: Display | null
}

export function describe({ id, label, bounds: { width, height } }: Screen): KnownDisplay {
  return { id, label, width, height }
}

export function layOutDisplays<Display extends Screen>(
  all: Display[],
  primary: Display,
  choice: Settings['display'],
): DisplayLayout<Display> {
  const home = all.find(({ internal }) => internal) ?? primary
  const displays = [home, ...all].filter(
    ({ bounds }, index, list) =>
      list.findIndex((other) => other.bounds.x === bounds.x && other.bounds.y === bounds.y) === index,
  )
  const known = typeof choice === 'object' ? findDisplay(displays.map(describe), choice) : undefined
  const chosen = displays.find(({ id }) => id === known?.id) ?? null
  const projector = choice === 'window' || displays.length < 2 ? null : (chosen ?? displays[1] ?? null)
  return { displays, consoleDisplay: displays.find((display) => display !== projector) ?? home, projector, chosen }
}
