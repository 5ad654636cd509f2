import type { Tile } from '@shared/board-parts'
import { faceName } from '@shared/messages'
import { membersOf } from '@shared/teams'
import { apply } from '../core/apply'
import { chanceFor, type Chance } from '../core/chance'
import type { ShowEvent } from '../core/events'
import type { Input } from '../core/input'
import type { Setup } from '../core/setup'
import { emptyShow, isClockRunning, segmentOf, type Show } from '../core/state'
import { checkPuzzle, type PackPuzzle } from '../puzzle/puzzle'
import { decide } from '../show/decide'
import { cuesFor } from '../views/cues'
import { deskOf } from '../views/desk'
import { labelOf } from '../views/labels'
import { boardLine, lineAfter, narrate } from '../views/narration'
import { podiumOf } from '../views/podiums'
import { sceneOf } from '../views/scene'
import { english, LIBRARY, NAMES, setupOf } from './built-in'
import { perform } from './script'
import { spellLineup } from './team-script'

export function puzzleOf(answer: string, category = 'Phrase'): PackPuzzle {
  const puzzle = checkPuzzle({ category, answer }, LIBRARY.alphabet)
  if ('problem' in puzzle) throw new Error(`"${answer}" is no puzzle: ${puzzle.problem}.`)
  return puzzle
}

/** Five E's, four T's, two each of A, N and R, and one each of B, H, L and V. */
export const ANSWER = 'BETTER LATE THAN NEVER'

/** Always the same answer, and always a Phrase unless a bonus round asks for more categories. */
function packOf(answer: string): PackPuzzle[] {
  return [
    { ...puzzleOf(answer), suits: ['toss-up', 'round', 'bonus'] },
    { ...puzzleOf(answer, 'Saying'), suits: [] },
    { ...puzzleOf(answer, 'Proverb'), suits: [] },
  ]
}

function spell(tiles: Tile[]): string {
  const gapBefore = (tile: Tile, at: number) => at > 0 && tiles[at - 1]?.index !== tile.index - 1
  return tiles.map((tile, at) => (gapBefore(tile, at) ? ' ' : '') + (tile.shown ? tile.character : '_')).join('')
}

export interface Options extends Partial<Setup> {
  players?: number
  answer?: string
  puzzles?: readonly PackPuzzle[]
  chance?: Chance
}

/** A show that a test plays by script, with one prize and one car in stock so that their values are known. */
export class Game {
  show: Show
  /** Of the last step. */
  events: ShowEvent[] = []
  refused: string | null = null
  label = ''
  line = ''
  private news = ''
  readonly sources

  constructor(preset: string, { players = 3, answer = ANSWER, puzzles, chance, ...setup }: Options = {}) {
    this.sources = { puzzles: puzzles ?? packOf(answer), chance: chance ?? chanceFor('spins') }
    this.show = emptyShow({
      ...setupOf(preset, NAMES.slice(0, players), 1),
      prizes: [{ name: 'A week in Lisbon', value: 6200 }],
      cars: [{ name: 'A camper van', value: 38000 }],
      ...setup,
    })
  }

  /** Only a script's last step may be refused, so that no test passes by going astray early. */
  send(input: Input): this {
    if (this.refused) throw new Error(`The step before "${input.type}" was refused: ${this.refused}.`)
    const before = this.show
    const decision = decide(before, input, this.sources)
    if ('refused' in decision) {
      this.refused = decision.refused
      return this
    }
    this.events = decision
    this.show = apply(before, decision)
    this.news = lineAfter(decision, this.show, english) ?? this.news
    this.line = boardLine(this.show, this.news, english)
    if (input.type !== 'tick') this.label = labelOf(input, before, this.show)
    return this
  }

  /** Steps are separated by ", ". script.ts lists them. */
  play(script: string): this {
    for (const step of script.split(', ').filter(Boolean)) perform(this, step)
    return this
  }

  /** Everything that a row of a table may expect. Lists go by seat. */
  get facts() {
    const { show, events, refused, label, line } = this
    const scene = sceneOf(show, english)
    const puzzle = scene.kind === 'puzzle' ? scene : null
    const desk = deskOf(show, false, english)
    const podiums = show.seats.map((seat) => podiumOf(show, seat))
    return {
      refused,
      segment: segmentOf(show).id,
      phase: show.phase.name,
      names: podiums.map(({ name }) => name),
      turn: podiums.find(({ status }) => status === 'turn')?.name ?? null,
      status: podiums.map(({ status }) => status),
      lineups: podiums.map(spellLineup),
      roles: podiums
        .flatMap(({ team }) => (team ? membersOf(team) : []))
        .flatMap(({ name, role }) => (role ? `${name} ${role}` : [])),
      round: show.seats.map(({ roundMoney }) => roundMoney),
      totals: podiums.map(({ total }) => total),
      tokens: show.seats.map(({ tokens }) => tokens.map(({ kind, kept }) => (kept ? `kept ${kind}` : kind)).join(', ')),
      offWheel: desk.offWheel.map(({ kind }) => kind),
      wheel: puzzle?.wheel?.wedges.map((face) => faceName(face, english)) ?? null,
      wedge: puzzle?.wedge ? faceName(puzzle.wedge, english) : null,
      board: puzzle && spell(puzzle.tiles),
      called: puzzle?.letters.flatMap(({ letter, called }) => (called ? letter : [])).join('') ?? null,
      notice: puzzle?.notice ?? null,
      clock: show.clock && `${show.clock.leftMs / 1000}s ${isClockRunning(show) ? 'running' : 'stopped'}`,
      scene,
      desk,
      heading: desk.prompt.heading,
      say: desk.prompt.say,
      hint: desk.prompt.then,
      actions: desk.prompt.actions.map((action) => (action.key ? `${action.key}: ${action.label}` : action.label)),
      label,
      line,
      log: narrate(events, show, english),
      cues: cuesFor(events, show, english).map(({ kind }) => kind),
    }
  }
}
