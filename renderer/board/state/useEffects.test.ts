import type { BoardView, Cue, PuzzleScene } from '@shared/board-view'
import { DEFAULT_LOOK } from '@shared/look'
import type { BoardRoom } from '@shared/room'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { effectScope, nextTick, reactive, shallowRef } from 'vue'
import { subjectOf } from './subject'
import { useEffects, type Effects } from './useEffects'

const STOP = { position: 0, third: 1 } as const
const LANDED_ON_BANKRUPT: Cue[] = [{ kind: 'landed' }, { kind: 'bankrupt', seatId: 1 }]
const HIT: Cue = { kind: 'tiles', indexes: [20], cause: 'letter' }

function viewOf(changes: Partial<PuzzleScene> = {}): BoardView {
  const scene: PuzzleScene = {
    kind: 'puzzle',
    mode: 'round',
    heading: 'Round 1',
    category: 'Thing',
    tiles: [{ index: 20, shown: true, character: 'T' }],
    letters: [],
    wedge: null,
    notice: null,
    bonusLetters: null,
    wheel: { wedges: [], stop: STOP, spinningFrom: null },
    outcome: null,
    ...changes,
  }
  return { look: DEFAULT_LOOK, scene, podiums: [], line: '', clock: null }
}

const SPINNING = viewOf({ wheel: { wedges: [], stop: STOP, spinningFrom: STOP } })
const HIDDEN = viewOf({ tiles: [{ index: 20, shown: false }] })

function open(view: BoardView, cues: Cue[] = []) {
  const message = shallowRef({ view, cues })
  const effects = effectScope().run(() =>
    useEffects(
      () => message.value.view,
      () => message.value.cues,
    ),
  )
  if (!effects) throw new Error('The scope did not run.')

  function send(next: BoardView, nextCues: Cue[] = []) {
    message.value = { view: next, cues: nextCues }
    return nextTick()
  }
  return { effects: reactive(effects), send }
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('ignores the cues that it opens with', () => {
  expect(open(viewOf(), LANDED_ON_BANKRUPT).effects.moment).toBeNull()
})

/** Plays a step to its end, and lists each different thing that `look` sees, in order. */
function sequenceOf(look: () => unknown) {
  const seen = [look()]
  while (vi.getTimerCount() > 0) {
    vi.advanceTimersByTime(10)
    if (JSON.stringify(look()) !== JSON.stringify(seen.at(-1))) seen.push(look())
  }
  return seen
}

const seated = (view: BoardView, turn: number, money: number, line = ''): BoardView => ({
  ...view,
  line,
  podiums: [0, 1].map((id) => ({
    ...{ id, name: 'AB'.charAt(id), place: id, total: 0, tokens: [] },
    roundMoney: id === 1 ? money : 0,
    status: id === turn ? 'turn' : 'waiting',
  })),
})

/** What the room sees, in a few words. */
function pictureOf(view: BoardView, effects: Effects) {
  const { podiums } = effects.podiumView
  const onTurn = podiums.find(({ status }) => status === 'turn')?.name
  return `${subjectOf(view, effects)} ${onTurn} ${podiums[1]?.roundMoney} ${effects.caption || '-'}`
}

const WILD: Cue = { kind: 'token', seatId: 1, token: 'wild', name: 'Wild', aside: 'Sum' }

it.each<[string, BoardView, Cue[], BoardView, string[]]>([
  [
    'a letter: tiles, sum, money',
    HIDDEN,
    [HIT],
    seated(viewOf(), 1, 900, 'Sum'),
    ['play B 500 -', 'play B 500 Sum', 'play B 900 Sum', 'play B 900 -'],
  ],
  [
    'a letter typed during a spin, which takes a token',
    SPINNING,
    [{ kind: 'landed' }, HIT, WILD],
    seated(viewOf(), 1, 900, 'Sum. Wild.'),
    [
      'wheel B 500 -',
      'play B 500 -',
      'play B 500 Sum',
      'play B 900 Sum',
      'news B 900 Sum',
      'news B 900 -',
      'play B 900 -',
    ],
  ],
  [
    'a Bankrupt: wheel, victim, next seat',
    SPINNING,
    LANDED_ON_BANKRUPT,
    seated(viewOf(), 0, 0, 'Bankrupt'),
    ['wheel B 500 -', 'moment B 500 -', 'play A 0 -'],
  ],
  [
    'a Mystery card',
    viewOf(),
    [
      { kind: 'mystery-flip', seatId: 1, prize: null },
      { kind: 'bankrupt', seatId: 1 },
    ],
    seated(viewOf(), 0, 0, 'Lost'),
    ['moment B 500 -', 'play A 0 -'],
  ],
  [
    'a solve: answer, winner',
    HIDDEN,
    [{ kind: 'solve', seatId: 1, amount: 500, aside: 'Sweep' }],
    seated(viewOf(), 1, 0, 'Solved'),
    ['answer B 500 -', 'winner B 0 -', 'play B 0 Sweep', 'play B 0 -'],
  ],
  [
    'a question, which stays',
    HIDDEN,
    [HIT],
    { ...seated(viewOf(), 1, 900, 'Flip?'), isAsking: true },
    ['play B 500 -', 'play B 500 Flip?', 'play B 900 Flip?'],
  ],
])('tells each fact once, in order, for %s', async (_name, before, cues, after, pictures) => {
  const { effects, send } = open(seated(before, 1, 500))
  await send(after, cues)
  expect(sequenceOf(() => pictureOf(after, effects))).toEqual(pictures)
})

it('does not hold a wheel that it never spun', async () => {
  const { effects, send } = open(viewOf())
  await send(viewOf(), LANDED_ON_BANKRUPT)
  expect(effects).toMatchObject({ wheelHeld: false, moment: { kind: 'bankrupt' } })
})

it.each<Cue>([HIT, { kind: 'miss' }, { kind: 'cut' }])('ends the hold on $kind', async (cue) => {
  const { effects, send } = open(SPINNING)
  await send(viewOf(), [{ kind: 'landed' }])
  await send(viewOf(), [cue])
  expect(effects.wheelHeld).toBe(false)
})

it('leaves nothing under way after a cut', async () => {
  const { effects, send } = open(HIDDEN)
  await send(viewOf(), [HIT, { kind: 'express' }])
  await send(viewOf(), [{ kind: 'cut' }])
  expect([effects.tileMotions, effects.moment, vi.getTimerCount()]).toEqual([undefined, null, 0])
})

it('plays the opening of a show that replaces another', async () => {
  const { effects, send } = open(viewOf())
  await send({ ...viewOf(), scene: { kind: 'title' } }, [{ kind: 'cut' }, { kind: 'theme' }])
  expect(effects.isCut).toBe(false)
})

it('shows all that it held back as soon as play moves on', async () => {
  const { effects, send } = open(seated(HIDDEN, 1, 500))
  await send(seated(viewOf(), 1, 900, 'Sum'), [HIT])
  const spinning = seated(SPINNING, 1, 900, 'Spinning')
  await send(spinning, [{ kind: 'spin' }])
  expect([pictureOf(spinning, effects), effects.tileMotions]).toEqual(['wheel B 900 -', undefined])
})

const ROOM: BoardRoom = { guests: 9, lockedIn: null, result: null, cornerAddress: null, top: [], teams: [] }
const LEADER = { name: 'Ann', team: null, colour: null, points: 900, rank: 1 }
const withRoom = (view: BoardView, room: Partial<BoardRoom>): BoardView => ({ ...view, room: { ...ROOM, ...room } })

it('keeps a letter’s suspense while guests lock in', async () => {
  const { effects, send } = open(HIDDEN)
  await send({ ...viewOf(), line: 'Sum' }, [HIT])
  const motions = effects.tileMotions
  vi.advanceTimersByTime(700)
  await send(withRoom({ ...viewOf(), line: 'Sum' }, { lockedIn: 1 }))
  expect(motions?.get(20)?.kind).toBe('light-and-turn')
  expect(effects.tileMotions).toBe(motions)
  expect(effects.line).toBe('')
  vi.advanceTimersByTime(100)
  expect(effects.line).toBe('Sum')
})

it.each([
  ['everyone', 3, true],
  ['everyone', 0, false],
  ['round', 3, false],
] as const)('tells how the room did once the answer has turned: %s, %i right', async (mode, right, celebrating) => {
  const { effects, send } = open(viewOf({ mode }))
  const result = { right, first: right > 0 ? 'Ann' : null }
  await send(withRoom({ ...viewOf({ mode }), line: 'Paid.' }, { result }), [{ kind: 'reveal' }])
  expect([effects.podiumView.room, effects.line, effects.celebrating]).toEqual([undefined, '', false])
  vi.advanceTimersByTime(1200)
  expect(effects).toMatchObject({ celebrating, line: 'Paid.', podiumView: { room: { result } } })
})

it('holds a draw’s wheel, then celebrates until the next draw', async () => {
  const drawOf = (winner: { name: string; team: null } | null): BoardView => ({
    ...viewOf(),
    scene: { kind: 'draw', wheel: { wedges: [], stop: STOP, spinningFrom: winner ? null : STOP }, winner },
  })
  const { effects, send } = open(drawOf(null))
  await send(drawOf(LEADER), [{ kind: 'drawn' }])
  expect(effects).toMatchObject({ wheelHeld: true, celebrating: false })
  vi.advanceTimersToNextTimer()
  expect(effects).toMatchObject({ wheelHeld: false, celebrating: true })
  await send(drawOf(null), [{ kind: 'spin' }])
  expect(effects.celebrating).toBe(false)
})

it.each(['standings', 'finale'] as const)('shares the %s with the room by turns, once a guest leads', async (kind) => {
  const leading = (...top: BoardRoom['top']) => withRoom({ ...viewOf(), scene: { kind, standings: [] } }, { top })
  const { effects, send } = open(leading())
  expect(vi.getTimerCount()).toBe(0)

  const turns = []
  for (let view = 0; view < 8; view++) {
    await send(leading(LEADER))
    vi.advanceTimersByTime(5000)
    turns.push(effects.isRoomsTurn)
  }
  expect(turns).toEqual([false, false, true, true, false, false, true, true])
  await send(viewOf())
  expect([effects.isRoomsTurn, vi.getTimerCount()]).toEqual([false, 0])
})
