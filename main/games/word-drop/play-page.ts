import { ENGLISH, type Translator } from '@shared/messages'
import type { PlayPage, Result, WellView } from '@shared/word-drop'
import { sentences } from '../../engine/core/wording'
import { progressTowards, type Level } from '../../engine/games/word-drop/rules'
import { nextLetterOf, wordsOf, type Run } from '../../engine/games/word-drop/run'
import { landingPlace } from '../../engine/games/word-drop/well'
import { pointsFor } from '../../engine/games/word-drop/words'
import { isTimed, levelText, printResult, resultOf, type Mode } from './modes'
import { minutesOf } from './settings'
import type { TimedRun } from './timed-run'

const FOUND_SHOWN = 8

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

function briefingOf(mode: Mode, limitMs: number | null, t: Translator): string {
  if (mode.name === 'level') return levelText(mode.level.quest, t)
  const end = limitMs === null ? t('drop.how-endless') : t('drop.how-timed', { time: minutesOf(limitMs / 1000) })
  return sentences(t('drop.how'), end, t.language !== ENGLISH && t('drop.in-english'))
}

function cardOf({ mode, timedRun: { run, status }, news }: Playing, title: string, t: Translator): PlayPage['card'] {
  if (status === 'ready') return { heading: title, text: briefingOf(mode, run.rules.limitMs, t), celebrates: false }
  if (status === 'paused') return { heading: t('board.paused'), text: '', celebrates: false }
  if (run.phase.name !== 'over') return null
  const { ending } = run.phase
  const { words, score } = resultOf(run)
  return {
    heading: t(`drop.ending.${ending}`),
    text: [ending === 'full' && t('drop.full'), t('drop.result', { words, score }), news].filter(Boolean).join('\n'),
    celebrates: ending === 'won' || news !== '',
  }
}

export function playPageOf(playing: Playing, levels: Level[], best: Result | undefined, t: Translator): PlayPage {
  const { mode, timedRun } = playing
  const { run, status, tip, leftMs } = timedRun
  const level = mode.name === 'level' ? mode.level : null
  const seat = mode.name === 'turn' ? mode.seat : null
  const title = level
    ? levelText(level.title, t)
    : (seat?.name ?? t(isTimed(mode) ? 'drop.time-attack' : 'drop.endless'))
  const running = status === 'playing'
  return {
    name: 'play',
    run: playing.number,
    mode: level ? t('drop.level', { number: levels.indexOf(level) }) : seat ? t('drop.time-attack') : 'Word Drop',
    title,
    place: seat?.place ?? null,
    status,
    well: wellViewOf(run),
    next: nextLetterOf(run),
    result: resultOf(run),
    best: best?.words ? printResult(mode, best, t) : null,
    clock: leftMs === null ? null : { name: 'break', lengthMs: run.rules.limitMs ?? 0, leftMs, running },
    found: run.found.slice(-FOUND_SHOWN).reverse(),
    level: level && levelViewOf(level, run),
    card: cardOf(playing, title, t),
    tip:
      status === 'tip' && tip && level?.tips
        ? { heading: t(`drop.tip.${tip}`), text: levelText(level.tips[tip], t) }
        : null,
  }
}
