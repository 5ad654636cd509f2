/** A key that the host uses, named as it is printed on a button. `Ctrl` is Cmd on a Mac. */
export type HostKey =
  | 'Space'
  | 'Enter'
  | 'A'
  | 'B'
  | 'C'
  | 'Y'
  | 'N'
  | 'Esc'
  | '?'
  | 'Ctrl+Z'
  | 'Ctrl+Shift+Z'
  | 'Ctrl+P'
  | 'Ctrl+B'
  | 'Ctrl+E'
  | 'Ctrl+T'
  | 'Ctrl+W'
  | 'Ctrl+M'
  | 'Ctrl+R'
  | 'Ctrl+H'
  | 'Ctrl+O'
  | `Ctrl+${'A' | 'D' | 'G' | 'F' | 'J' | 'K' | 'L' | 'S'}`

/** The keys that take Solo's next step. */
export const STEP_KEYS = ['Space', 'Enter', 'Backspace'] as const
export type StepKey = (typeof STEP_KEYS)[number]

/** The parts of a key event that matter, from either window. */
export interface Keystroke {
  code: string
  key: string
  /** Ctrl, or Cmd on a Mac. */
  control: boolean
  shift: boolean
  alt: boolean
}

/** A host's key that a buzzer has taken, and the spare key that now does its work. */
export interface MovedKey {
  from: string
  to: string
}

const KEY_NAMES: Record<string, string> = { ' ': 'Space', Escape: 'Esc' }

export function keyName(key: string): string {
  return KEY_NAMES[key] ?? ([...key].length === 1 ? key.toUpperCase() : key)
}

/** What a keystroke means to the desk, such as `T`, `Space` or `Ctrl+Shift+Z`. */
export function chordOf({ code, key, control, shift, alt }: Keystroke, moved: MovedKey[]): string {
  const name = moved.find(({ to }) => to === code)?.from ?? keyName(key)
  // AltGr, which types letters on many layouts, arrives as Ctrl+Alt. On a Mac it is Option alone.
  if (control === alt || (alt && /^(?!\p{ASCII})\p{Script=Latin}$/u.test(key))) return name
  // Shortcuts are Latin, whatever the layout types.
  const latin = /^[^\p{ASCII}]$/u.test(name) && code.startsWith('Key') ? code.slice('Key'.length) : name
  return `${control ? 'Ctrl' : 'Alt'}+${shift ? 'Shift+' : ''}${latin}`
}

/** A browser or a Mac reserves these shortcuts, so a page uses Alt in place of Ctrl or Cmd. */
const BROWSERS_OWN = /^(Ctrl|Alt)\+([TWRMH])$/

/** The keys to press in a browser. */
export const inBrowserKeys = (keys: string): string => keys.replace(BROWSERS_OWN, 'Alt+$2')

/** Turns a browser's Alt shortcut back into the Ctrl one that it stands for. */
export function fromBrowser(stroke: Keystroke): Keystroke {
  const withControl = { ...stroke, control: true, alt: false }
  return stroke.alt && !stroke.control && BROWSERS_OWN.test(chordOf(withControl, [])) ? withControl : stroke
}

/** The keys to press for a chord, once buzzers have taken theirs. */
export function keysFor(chord: string, moved: MovedKey[]): string {
  return chord.replace(/[^+]+$/, (name) => moved.find(({ from }) => from === name)?.to ?? name)
}
