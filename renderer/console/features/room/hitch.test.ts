import { expect, test } from 'vitest'
import { hitchOf } from './hitch'

const PLAY_ALONG = { type: 'set-options', options: { playAlong: true } }
const OPEN = { type: 'set-network', reach: 'lan' }
const EMPTY = { connected: 0 }
const hitch = (room, network) => hitchOf({ room, network: { problem: null, addresses: [], ...network } })

test('turning on play-along opens a server that is off, and says so', () => {
  const { text, cure } = hitch(null, { reach: 'off' })
  expect(cure.commands).toEqual([PLAY_ALONG, OPEN])
  expect(text).toContain('opens Wheelhouse to the local network')
})

test.each(['local', 'lan'])('turning on play-along leaves a server on %s alone', (reach) => {
  const { text, cure } = hitch(null, { reach })
  expect(cure.commands).toEqual([PLAY_ALONG])
  expect(text).toBe('Play-along is off.')
})

test.each([
  [{ reach: 'off' }, [OPEN]],
  [{ reach: 'local' }, [OPEN]],
  [{ reach: 'lan', problem: 'The port is taken.' }, [{ type: 'set-network', port: 0 }]],
  [{ reach: 'lan' }, undefined],
])('phones cannot reach %j', (network, commands) => {
  expect(hitch(EMPTY, network).cure?.commands).toEqual(commands)
})

test('nothing is in the way on a network, or once a guest has got through', () => {
  expect(hitch(EMPTY, { reach: 'lan', addresses: ['192.0.2.1'] })).toBeNull()
  expect(hitch({ connected: 1 }, { reach: 'local' })).toBeNull()
})
