import { expect, test } from 'vitest'
import { setFullscreen } from './fullscreen'

test.each([
  ['linux', true, ['setFullScreen true']],
  ['darwin', true, ['setSimpleFullScreen true', 'setAlwaysOnTop true,pop-up-menu']],
  ['darwin', false, ['setSimpleFullScreen false', 'setAlwaysOnTop false,pop-up-menu']],
])('on %s, fullscreen %s is %j', (platform, on, expected) => {
  const calls = []
  const window = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) =>
          calls.push(`${name} ${args}`),
    },
  )
  setFullscreen(window, on, platform)
  expect(calls).toEqual(expected)
})
