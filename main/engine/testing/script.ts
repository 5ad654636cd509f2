import { NAMES, type TokenKind } from '@shared/vocabulary'
import type { Input } from '../core/input'
import { isClockRunning, playOf } from '../core/state'
import { hiddenCells } from '../puzzle/puzzle'
import { facesOf } from '../wedges/wheel'
import type { Playable } from './playable'
import { TEAM_STEPS } from './team-script'

function found<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new Error(`The script needs ${what}.`)
  return item
}

const amount = (text: string): number => Number(text.replace(/[$,]/g, ''))

function idOf({ show }: Playable, name: string): number {
  return found(show.seats.find((seat) => seat.name === name)?.id, `a contestant called ${name}`)
}

function landOn(game: Playable, name: string, which: (position: number) => boolean = () => true): void {
  const positions = facesOf(game.show).flatMap(({ kind }, at) => (kind !== 'cash' && NAMES[kind] === name ? at : []))
  game.send({ type: 'enter-wedge', position: found(positions.find(which), `a ${name} wedge`), third: 1 })
}

/** Ticks as a timer would, never past the end of a clock. */
function wait(game: Playable, seconds: number): void {
  for (let leftMs = Math.round(seconds * 1000); leftMs > 0 && isClockRunning(game.show);) {
    const elapsedMs = Math.min(leftMs, game.show.clock?.leftMs ?? 0)
    game.send({ type: 'tick', elapsedMs })
    leftMs -= elapsedMs
  }
}

function jumpTo(game: Playable, id: string): void {
  const segment = game.show.setup.rundown.findIndex((each) => each.id === id)
  game.send({ type: 'jump', segment: found(segment < 0 ? undefined : segment, `a segment "${id}"`) })
}

function turnByHand(game: Playable, letters: string): void {
  for (const { index, character } of hiddenCells(playOf(game.show).puzzle)) {
    if (letters.includes(character)) game.send({ type: 'turn-tile', index })
  }
}

function takeToken(game: Playable, name: string, kind: string, backOnWheel: boolean): void {
  const token = game.show.seats.find((seat) => seat.name === name)?.tokens.find((each) => each.kind === kind)
  game.send({ type: 'take-token', tokenId: found(token, `${name} to hold a ${kind}`).id, backOnWheel })
}

/** The one step that is no input: it puts a chosen envelope where the dealt one was. */
function rigEnvelope(game: Playable, value: number): void {
  const envelope = game.show.setup.envelopes.find((each) => each.value === value)
  game.show = { ...game.show, play: { ...playOf(game.show, 'bonus'), envelope: found(envelope, 'that envelope') } }
}

function openBonusPuzzle(game: Playable): void {
  if (game.show.phase.name === 'bonus-category') game.play('category 1')
  game.play('skip-bonus-spin, show-puzzle, give-letters')
}

// prettier-ignore
const STEPS: [RegExp, (game: Playable, ...words: string[]) => unknown][] = [
  ...TEAM_STEPS,
  [/^(\p{L})$/u, (game, letter) => game.send({ type: 'call-letter', letter })],
  [/^(\$[\d,]+)$/, (game, value) => game.send({ type: 'enter-cash', value: amount(value) })],
  [/^(Bankrupt|Lose a Turn|Free Play|Mystery|Express|Wild|Gift|Prize|½ Car|Million|Steal|Custom)$/, landOn],
  [/^(un|)lucky Mystery$/, (game, un) => landOn(game, 'Mystery', (at) => (at === playOf(game.show, 'round').mysteryPrizeAt) === !un)],
  [/^wedge (\d+)$/, (game, at) => game.send({ type: 'enter-wedge', position: Number(at) - 1, third: 1 })],
  [/^wedge (\d+) (left|right)$/, (game, at, side) => game.send({ type: 'enter-wedge', position: Number(at) - 1, third: side === 'left' ? 0 : 2 })],
  [/^(accept|decline)$/, (game, answer) => game.send({ type: 'answer-offer', accept: answer === 'accept' })],
  [/^(right|wrong|never-mind)$/, (game, verdict) => game.send({ type: 'judge', verdict } as Input)],
  [/^solve (right|wrong)$/, (game, verdict) => game.play(`solve, ${verdict}`)],
  [/^wait ([\d.]+)s$/, (game, seconds) => wait(game, Number(seconds))],
  [/^countdown (\d+)s$/, (game, seconds) => game.send({ type: 'start-countdown', seconds: Number(seconds) })],

  [/^jump (.+)$/, jumpTo],
  [/^(round-\d)$/, (game, id) => game.play(`jump ${id}, show-puzzle`)],
  [/^(toss-up-\d)$/, (game, id) => game.play(`jump ${id}, show-puzzle, start-tiles`)],
  [/^(.+) buzzes$/, (game, name) => game.send({ type: 'buzzer', seatId: idOf(game, name) })],
  [/^(.+) answers (right|wrong)$/, (game, name, verdict) => game.play(`${name} buzzes, ${verdict}`)],
  [/^buzz for (.+)$/, (game, name) => game.send({ type: 'buzz', seatId: idOf(game, name) })],
  [/^name (.+)$/, (game, name) => game.send({ type: 'name-winner', seatId: idOf(game, name) })],
  [/^category (\d)$/, (game, number) => game.send({ type: 'choose-category', index: Number(number) - 1 })],
  [/^envelope (\$[\d,]+)$/, (game, value) => rigEnvelope(game, amount(value))],
  [/^on to the picks$/, openBonusPuzzle],

  [/^(\p{Lu}+) by hand$/u, turnByHand],
  [/^turn to (.+)$/, (game, name) => game.send({ type: 'set-turn', seatId: idOf(game, name) })],
  [/^give (.+) (\S+)$/, (game, name, kind) => game.send({ type: 'give-token', seatId: idOf(game, name), kind: kind as TokenKind })],
  [/^take (.+)'s (\S+)( back|)$/, (game, name, kind, back) => takeToken(game, name, kind, back !== '')],
  [/^put back (\S+)$/, (game, spot) => game.send({ type: 'return-token', spot })],
  [/^(.+) has (\$[\d,]+)$/, (game, name, total) => game.send({ type: 'correct-seat', seatId: idOf(game, name), total: amount(total) })],
  [/^(.+) has (\$[\d,]+) this round$/, (game, name, money) => game.send({ type: 'correct-seat', seatId: idOf(game, name), roundMoney: amount(money) })],
  [/^rename (\S+) (.+)$/, (game, old, name) => game.send({ type: 'correct-seat', seatId: idOf(game, old), name })],
  [/^(.+) gets help (\S+)$/, (game, name, help) => game.send({ type: 'correct-seat', seatId: idOf(game, name), helps: [help] } as Input)],
  [/^add (.+)$/, (game, name) => game.send({ type: 'add-seat', name })],
  [/^remove (.+)$/, (game, name) => game.send({ type: 'remove-seat', seatId: idOf(game, name) })],

  // Any command without fields goes by its own name.
  [/^([a-z-]+)$/, (game, type) => game.send({ type } as Input)],
]

export function perform(game: Playable, step: string): void {
  const [pattern, act] = found(
    STEPS.find(([each]) => each.test(step)),
    `a step "${step}"`,
  )
  act(game, ...(pattern.exec(step)?.slice(1) ?? []))
}
