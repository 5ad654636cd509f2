import { colourOfButton, handsetOf } from '@shared/handsets'
import { keyName, type Keystroke, type MovedKey } from '@shared/keys'
import type { Place } from '@shared/vocabulary'
import type { Binding } from '../settings/settings'

// Enough for every buzzer, even if each of them is one of these.
const SPARE_KEYS = 'F2 F3 F4 F6 F7 F8 F9 F10 F12 F1 F5 F11 Home End PageUp PageDown'.split(' ')

const BOUNCE_MS = 40
/** Another key going down can make a held key's next repeat look like a press. */
const STILL_HELD_MS = 100

export function bindingFor({ code, key }: Pick<Keystroke, 'code' | 'key'>): Binding {
  const side = /^(?:Shift|Control|Alt|Meta)(Left|Right)$/.exec(code)?.[1]
  const name = side ? `${side} ${key}` : /^Digit\d$/.test(code) ? code.slice(-1) : keyName(key)
  return { code, name: code.startsWith('Numpad') ? `Numpad ${code.slice('Numpad'.length)}` : name }
}

export function isSameBinding(a: Binding, b: Binding): boolean {
  if ('code' in a) return 'code' in b && a.code === b.code
  return 'pad' in b && a.pad === b.pad && a.button === b.button
}

/** The keys that press a binding. A digit can also be pressed on the number pad, unless that key is another buzzer. */
export function codesOf(binding: Binding, bindings: Binding[]): string[] {
  if (!('code' in binding)) return []
  const twin = binding.code.replace(/^Digit/, 'Numpad')
  return bindings.some((each) => 'code' in each && each.code === twin) ? [binding.code] : [binding.code, twin]
}

export function labelOfBinding(binding: Binding): string {
  if ('code' in binding) return binding.name
  const handset = handsetOf(binding)?.handset
  const { button } = binding
  return handset === undefined ? `Pad button ${button + 1}` : `Handset ${handset + 1} ${colourOfButton(button)}`
}

/** A buzzer that another place had is swapped with it, so nobody is left without one. */
export function rebound(bindings: Binding[], place: Place, binding: Binding): Binding[] {
  const old = bindings[place] ?? binding
  return bindings.map((each, index) => (index === place ? binding : isSameBinding(each, binding) ? old : each))
}

function hostKeyUnder(binding: Binding): string | null {
  if (!('code' in binding)) return null
  if (binding.name === '/') return '?'
  return /^(\p{L}|Space|Enter|\?)$/u.test(binding.name) ? binding.name : null
}

/** The spare key for each host's key that a buzzer has taken. */
export function movedKeys(bindings: Binding[]): (MovedKey & { place: Place })[] {
  const spares = SPARE_KEYS.filter((spare) => !bindings.some((each) => 'code' in each && each.code === spare))
  return bindings.flatMap((binding, place) => {
    const from = hostKeyUnder(binding)
    return from === null ? [] : { from, to: spares.shift() ?? from, place }
  })
}

/** Tells a real press from a held key or a bouncing contact. A swallowed key-down has no key-up to wait for. */
export class PressFilter {
  private readonly quietUntil = new Map<string, number>()

  isFresh(code: string, isRepeat: boolean): boolean {
    const now = performance.now()
    const isQuiet = now >= (this.quietUntil.get(code) ?? 0)
    this.quietUntil.set(code, now + (isRepeat ? STILL_HELD_MS : BOUNCE_MS))
    return isQuiet && !isRepeat
  }
}
