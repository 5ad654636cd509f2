import { fromBrowser, inBrowserKeys, keysFor, type Keystroke } from '@shared/keys'
import { inBrowser } from './device'
import { useConsole } from './store'

export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return true
  return target instanceof HTMLInputElement && ['text', 'number', 'search'].includes(target.type)
}

export const isCharacter = (key: string): boolean => [...key].length === 1

export const pressesButton = ({ target, key }: KeyboardEvent): boolean =>
  target instanceof HTMLButtonElement && [' ', 'Enter'].includes(key)

export function blurFocused(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}

export function strokeOf({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): Keystroke {
  // A browser's autofill sends a key-down with no key.
  const stroke = { code, key: key ?? '', shift: shiftKey, alt: altKey, control: ctrlKey || metaKey }
  return inBrowser ? fromBrowser(stroke) : stroke
}

/** The keys to press for a chord, allowing for buzzer bindings and the browser's own shortcuts. */
export function keysToPress(chord: string): string {
  const keys = keysFor(chord, useConsole().view.buzzers.moved)
  return inBrowser ? inBrowserKeys(keys) : keys
}
