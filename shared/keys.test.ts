import { expect, test } from 'vitest'
import { chordOf } from './keys'

test.each([
  [{ code: 'Space', key: ' ' }, 'Space'],
  [{ code: 'KeyT', key: 'T', shift: true }, 'T'],
  [{ code: 'KeyQ', key: 'a' }, 'A'],
  [{ code: 'Slash', key: '?', shift: true }, '?'],
  [{ code: 'KeyY', key: 'Z', control: true, shift: true }, 'Ctrl+Shift+Z'],
  [{ code: 'KeyZ', key: 'я', control: true }, 'Ctrl+Z'],
  [{ code: 'KeyL', key: 'ł', control: true, alt: true }, 'Ł'],
  [{ code: 'KeyY', key: 'y', alt: true }, 'Alt+Y'],
])('%j is %s', (stroke, chord) => {
  expect(chordOf({ control: false, shift: false, alt: false, ...stroke }, [])).toBe(chord)
})
