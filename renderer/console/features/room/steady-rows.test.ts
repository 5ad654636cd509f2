import { expect, test } from 'vitest'
import { nextTick, shallowRef } from 'vue'
import { useSteadyRows } from './steady-rows'

test('rows keep their places, with fresh values, until they are rearranged', async () => {
  const list = shallowRef(['ann', 'bo', 'cy'].map((id) => ({ id, points: 0 })))
  const { rows, isStale, rearrange } = useSteadyRows(() => list.value)
  const read = () => rows.value.map(({ item, isGone }) => `${item.id} ${isGone ? 'gone' : item.points}`)
  expect(isStale.value).toBe(false)

  list.value = [
    { id: 'di', points: 900 },
    { id: 'cy', points: 500 },
    { id: 'ann', points: 0 },
  ]
  await nextTick()
  expect(read()).toEqual(['ann 0', 'bo gone', 'cy 500', 'di 900'])
  expect(isStale.value).toBe(true)

  rearrange()
  expect(read()).toEqual(['di 900', 'cy 500', 'ann 0'])
  expect(isStale.value).toBe(false)
})
