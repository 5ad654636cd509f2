import { expect, test } from 'vitest'
import { needsX11 } from './wayland'

const WAYLAND = { XDG_SESSION_TYPE: 'wayland', DISPLAY: ':0' }

test.each([
  ['a Wayland session', [], WAYLAND, true],
  [
    'a Wayland display in a session of no type',
    ['a.wheelhouse'],
    { WAYLAND_DISPLAY: 'wayland-0', DISPLAY: ':0' },
    true,
  ],
  ['the second start, which must be the last', ['--ozone-platform=x11'], WAYLAND, false],
  ["the user's own choice", ['--ozone-platform=wayland'], WAYLAND, false],
  ['Wayland with no X11 layer', [], { XDG_SESSION_TYPE: 'wayland' }, false],
  ['X11', [], { XDG_SESSION_TYPE: 'x11', DISPLAY: ':0' }, false],
])('%s', (_name, args, env, restarts) => expect(needsX11(args, env)).toBe(restarts))
