import { figure, tally } from '@shared/tally'
import type { PlayPage, Result, WellView } from '@shared/word-drop'
import { progressTowards, type Level, type Tips } from '../../engine/games/word-drop/rules'
import { nextLetterOf, wordsOf, type Run } from '../../engine/games/word-drop/run'
import { landingPlace } from '../../engine/games/word-drop/well'
import { pointsFor } from '../../engine/games/word-drop/words'
import { isTimed, printResult, resultOf, type Mode } from './modes'
import { minutesOf } from './settings'
import type { TimedRun } from './timed-run'

const FOUND_SHOWN = 8
const TIP_HEADINGS: Tips = { goal: 'The goal', controls: 'The controls', match: 'A match!' }

export interface Playing {
  name: 'play'
  number: number
  mode: Mode
  timedRun: TimedRun
  /** What its end did to the records, such as "A new best!". */
  news: string
}

function wellViewOf({ well, phase, rules: { shape, stepMs } }: Run): WellView {
  const view: WellView = {
    ...shape,
    letters: well.entries().map(([{ x, y }, letter]) => ({ ...letter, x, y })),
    falling: null,
    clear: null,
  }
  if (phase.name === 'falling') {
    const { x, y } = phase.place
    view.falling = { ...phase.letter, x, y, landsAt: landingPlace(well, shape, phase.place).y, stepMs }
  } else if (phase.name === 'clearing') {
    const words = phase.matches.map(({ word, places }) => {
      return { word, points: pointsFor(word, phase.chain), ids: places.flatMap((place) => well.topAt(place)?.id ?? []) }
    })
    view.clear = { chain: phase.chain, words }
  }
  return view
}

/** A letter that comes twice is taken from the left. */
function dealingOf({ deal, phase }: Run): NonNullable<PlayPage['level']>['dealing'] {
  const unmatched: (string | null)[] = deal.letters.slice(0, deal.used)
  return [...(deal.word ?? '')].map((letter) => {
    const order = unmatched.indexOf(letter)
    if (order < 0) return { letter, state: 'to-come' }
    unmatched[order] = null
    return { letter, state: phase.name === 'falling' && order === deal.used - 1 ? 'falling' : 'landed' }
  })
}

function levelViewOf({ goal, words }: Level, run: Run): PlayPage['level'] {
  const made = wordsOf(run)
  const list = words.map((word) => ({ word, made: made.includes(word) }))
  return { ...progressTowards(goal, made), words: list, dealing: dealingOf(run) }
}

function briefingOf(mode: Mode, limitMs: number | null): string {
  if (mode.name === 'level') return mode.level.quest
  const how = 'Spell words of three letters or more, across or down.'
  if (limitMs === null) return `${how} The game ends when the centre column is full.`
  return `${how} Make as many as you can in ${minutesOf(limitMs / 1000)}.`
}

function cardOf({ mode, timedRun: { run, status }, news }: Playing, title: string): PlayPage['card'] {
  if (status === 'ready') return { heading: title, text: briefingOf(mode, run.rules.limitMs), celebrates: false }
  if (status === 'paused') return { heading: 'Paused', text: '', celebrates: false }
  if (run.phase.name !== 'over') return null
  const { ending } = run.phase
  const { words, score } = resultOf(run)
  const made = `${tally(words, 'word')} and ${figure(score)} points.`
  return {
    heading: { won: 'Level complete!', full: 'Game over', time: 'Time’s up!' }[ending],
    text: [ending === 'full' ? 'The centre column is full.' : '', made, news].filter(Boolean).join('\n'),
    celebrates: ending === 'won' || news !== '',
  }
}

export function playPageOf(playing: Playing, levels: Level[], best: Result | undefined): PlayPage {
  const { mode, timedRun } = playing
  const { run, status, tip, leftMs } = timedRun
  const level = mode.name === 'level' ? mode.level : null
  const seat = mode.name === 'turn' ? mode.seat : null
  const title = level?.title ?? seat?.name ?? (isTimed(mode) ? 'Time Attack' : 'Endless')
  const running = status === 'playing'
  return {
    name: 'play',
    run: playing.number,
    mode: level ? `Level ${levels.indexOf(level)}` : seat ? 'Time Attack' : 'Word Drop',
    title,
    place: seat?.place ?? null,
    status,
    well: wellViewOf(run),
    next: nextLetterOf(run),
    result: resultOf(run),
    best: best?.words ? printResult(mode, best) : null,
    clock: leftMs === null ? null : { name: 'break', lengthMs: run.rules.limitMs ?? 0, leftMs, running },
    found: run.found.slice(-FOUND_SHOWN).reverse(),
    level: level && levelViewOf(level, run),
    card: cardOf(playing, title),
    tip: status === 'tip' && tip && level?.tips ? { heading: TIP_HEADINGS[tip], text: level.tips[tip] } : null,
  }
}
