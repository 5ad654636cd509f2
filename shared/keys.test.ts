import { expect, test } from 'vitest'
import { chordOf, fromBrowser, inBrowserKeys } from './keys'

test.each([
  [{ code: 'Space', key: ' ' }, 'Space'],
  [{ code: 'KeyT', key: 'T', shift: true }, 'T'],
  [{ code: 'KeyQ', key: 'a' }, 'A'],
  [{ code: 'Slash', key: '?', shift: true }, '?'],
  [{ code: 'KeyY', key: 'Z', control: true, shift: true }, 'Ctrl+Shift+Z'],
  [{ code: 'KeyZ', key: 'я', control: true }, 'Ctrl+Z'],
  [{ code: 'KeyL', key: 'ł', control: true, alt: true }, 'Ł'],
  [{ code: 'KeyY', key: 'y', alt: true }, 'Alt+Y'],
  [{ code: 'KeyA', key: 'ą', alt: true }, 'Ą'],
  [{ code: 'KeyL', key: 'Ł', alt: true, shift: true }, 'Ł'],
  [{ code: 'KeyZ', key: 'ż', alt: true }, 'Ż'],
  [{ code: 'KeyZ', key: 'я', alt: true }, 'Alt+Z'],
])('%j is %s', (stroke, chord) => {
  expect(chordOf({ control: false, shift: false, alt: false, ...stroke }, [])).toBe(chord)
})

test.each([
  [{ code: 'KeyT', key: 't', alt: true }, 'Ctrl+T', 'Alt+T'],
  [{ code: 'KeyW', key: '∑', alt: true }, 'Ctrl+W', 'Alt+W'],
  [{ code: 'KeyM', key: 'µ', alt: true }, 'Ctrl+M', 'Alt+M'],
  [{ code: 'KeyM', key: 'Ķ', alt: true }, 'Ctrl+M', 'Alt+M'],
  [{ code: 'KeyZ', key: 'z', control: true }, 'Ctrl+Z', 'Ctrl+Z'],
  [{ code: 'KeyZ', key: 'z', alt: true }, 'Alt+Z', 'Alt+Z'],
  [{ code: 'KeyT', key: 'ŧ', control: true, alt: true }, 'Ŧ', 'Ŧ'],
])('in a browser %j does the work of %s, and is shown as %s', (stroke, chord, shown) => {
  expect(chordOf(fromBrowser({ control: false, shift: false, alt: false, ...stroke }), [])).toBe(chord)
  expect(inBrowserKeys(chord)).toBe(shown)
})
