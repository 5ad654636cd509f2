import { expect } from 'vitest'
import { whyNot } from '../show/decide'
import { cuesFor } from '../views/cues'
import { deskOf } from '../views/desk'
import { narrate } from '../views/narration'
import { sceneOf } from '../views/scene'
import { english } from './built-in'

/** No text has a hole in it, and the prompt offers only what the rules allow, each on a key of its own. */
export function expectWholeViews(show, events, label, masked) {
  const { heading, say, then, actions } = deskOf(show, masked, english).prompt
  const texts = [heading, say, then, label, ...actions.map((action) => action.label), ...narrate(events, show, english)]
  expect(texts.join('|')).not.toMatch(/undefined|null|NaN|false|\[object| {2}|\.\.| [.,|]|\$-|A contestant/)
  expect(JSON.stringify([sceneOf(show, english), cuesFor(events, show, english)])).not.toMatch(
    /undefined|NaN|A contestant/,
  )
  expect([heading, then, label]).not.toContain('')
  expect(actions.filter(({ command }) => whyNot(show, command))).toEqual([])
  const keys = actions.flatMap(({ key }) => key ?? [])
  expect(new Set(keys).size).toBe(keys.length)
}
