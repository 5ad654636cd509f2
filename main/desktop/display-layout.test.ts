import { expect, test } from 'vitest'
import { layOutDisplays } from './display-layout'

const display = (id, label, x, internal = false) => ({
  id,
  label,
  internal,
  bounds: { x, y: 0, width: 1920, height: 1080 },
})
const laptop = display(1, 'Laptop', 0, true)
const monitor = display(2, 'Monitor', 1920)
const beamer = display(3, 'Beamer', 3840)
const remembered = ({ id, label }) => ({ id, label, width: 1920, height: 1080 })

test.each([
  ['one display', [laptop], 'auto', 'Laptop', undefined],
  ['two', [laptop, beamer], 'auto', 'Laptop', 'Beamer'],
  ['a projector that became the primary display', [beamer, laptop], 'auto', 'Laptop', 'Beamer'],
  ['a desktop computer', [monitor, beamer], 'auto', 'Monitor', 'Beamer'],
  ['a mirror', [laptop, display(3, 'Beamer', 0)], 'auto', 'Laptop', undefined],
  ['a chosen display', [laptop, monitor, beamer], remembered(beamer), 'Laptop', 'Beamer'],
  ['a chosen display with a new id', [laptop, monitor, beamer], remembered({ ...beamer, id: 99 }), 'Laptop', 'Beamer'],
  ['a chosen display that is gone', [laptop, monitor], remembered(beamer), 'Laptop', 'Monitor'],
  ['the laptop chosen', [laptop, beamer], remembered(laptop), 'Beamer', 'Laptop'],
  ['the laptop chosen, and alone', [laptop], remembered(laptop), 'Laptop', undefined],
  ['a window chosen', [laptop, beamer], 'window', 'Laptop', undefined],
])('%s', (_case, all, choice, desk, projector) => {
  const layout = layOutDisplays(all, all[0], choice)
  expect([layout.consoleDisplay.label, layout.projector?.label]).toEqual([desk, projector])
})
