import { tally } from '@shared/tally'
import type { Choice, Page } from '@shared/word-drop'
import type { Level } from '../../engine/games/word-drop/rules'
import type { Contest } from './contest'
import { keyOf, printResult, type Mode } from './modes'
import { playPageOf, type Playing } from './play-page'
import { levelKey, type Records } from './records'
import { adjusted, choiceFor, minutesOf, SETTINGS } from './settings'

export type MenuName = 'menu' | 'campaign' | 'settings' | 'contest'

export interface Option extends Choice {
  choose(): void
  adjust?(by: -1 | 1): void
}

/** A page, what can be chosen on it, and where Esc leads. */
export interface Menu {
  options: Option[]
  /** The option that the cursor starts on, if not the first. Null where none is the next step. */
  first?: string | null
  back: (() => void) | null
  page(cursor: string | null): Page
}

/** What the menus know, and what they can do. */
export interface MenuDeps {
  records: Records
  levels: Level[]
  contest: Contest | null
  /** Why a game that needs the dictionary cannot start yet. */
  wantsWords: string | undefined
  open(menu: MenuName, cursor?: string): void
  start(mode: Mode): void
}

const option = (id: string, label: string, choose: () => void): Option => ({ id, label, choose })

function bestIn({ records }: MenuDeps, mode: Mode): string | undefined {
  const best = records.best(keyOf(mode, records.current.settings))
  return best && `Best ${printResult(mode, best)}`
}

function mainMenu(deps: MenuDeps): Menu {
  const { levels, records, contest, open, wantsWords: locked } = deps
  const won = levels.filter(({ id }) => records.best(levelKey(id))).length
  const free = (name: 'endless' | 'time-attack', label: string): Option => {
    return { ...option(name, label, () => deps.start({ name })), detail: bestIn(deps, { name }), locked }
  }
  const about: Partial<Record<string, string>> = {
    campaign: `${levels.length} levels, each with its own words. New here? The first one shows you how.`,
    endless: 'Any common word counts. Keep the centre column clear for as long as you can.',
    'time-attack': `How many words can you make in ${minutesOf(records.current.settings.seconds)}?`,
    settings: 'The well, the speed and the time limit of Endless and Time Attack.',
    contest: 'The contestants take turns at Time Attack.',
  }
  const back = contest && (() => open('contest'))
  return {
    options: [
      { ...option('campaign', 'Campaign', () => open('campaign')), detail: `${won} of ${levels.length}` },
      free('endless', 'Endless'),
      free('time-attack', 'Time Attack'),
      option('settings', 'Settings', () => open('settings')),
      ...(back ? [option('contest', 'Leaderboard', back)] : []),
    ],
    back,
    page: (cursor) => ({ name: 'menu', about: about[cursor ?? ''] ?? '' }),
  }
}

function factsOf({ goal, well }: Level): string[] {
  const aim = 'word' in goal ? `Spell ${goal.word}` : `Make ${tally(goal.count, 'word')}`
  return [aim, `${well.width} × ${well.height}${well.water ? ', with water' : ''}`]
}

function campaignMenu(deps: MenuDeps): Menu {
  const { levels, records } = deps
  const isWon = ({ id }: Level) => records.best(levelKey(id)) !== undefined
  const back = () => deps.open('menu', 'campaign')
  const options = levels.map((level, number): Option => {
    const before = levels[number - 1]
    return {
      ...option(level.id, `${number} · ${level.title}`, () => deps.start({ name: 'level', level })),
      detail: bestIn(deps, { name: 'level', level }),
      done: isWon(level),
      locked: before && !isWon(before) && !isWon(level) ? `Finish “${before.title}” to unlock this level.` : undefined,
    }
  })
  return {
    options: [...options, option('back', 'Back', back)],
    first: options.find(({ done }) => !done)?.id,
    back,
    page(cursor) {
      const level = levels.find(({ id }) => id === cursor)
      const locked = options.find(({ id }) => id === cursor)?.locked
      const about = level && { title: level.title, quest: locked ?? level.quest, facts: factsOf(level) }
      return { name: 'campaign', level: about ?? null }
    },
  }
}

function settingsMenu({ records, contest, open }: MenuDeps): Menu {
  const { settings } = records.current
  const back = () => open(contest ? 'contest' : 'menu', contest ? undefined : 'settings')
  const options = SETTINGS.map((name): Option => {
    const adjust = (by: -1 | 1 | 'round') => records.change({ settings: adjusted(settings, name, by) })
    return { ...choiceFor(settings, name), choose: () => adjust('round'), adjust }
  })
  const { width, height, water } = settings
  const page: Page = { name: 'settings', shape: { width, height, water } }
  return { options: [...options, option('back', 'Back', back)], back, page: () => page }
}

function contestMenu({ records, open, start, wantsWords }: MenuDeps, { rows, award }: Contest): Menu {
  const turns = rows.map(({ id, name, place, result }): Option => {
    const turn = option(`seat-${id}`, name, () => start({ name: 'turn', seat: { id, name, place } }))
    return { ...turn, detail: result ? tally(result.words, 'word') : undefined, locked: wantsWords }
  })
  const rule = `Most words in ${minutesOf(records.current.settings.seconds)} wins`
  return {
    options: [
      ...turns,
      option('settings', 'Settings', () => open('settings', 'seconds')),
      option('menu', 'Other games', () => open('menu')),
    ],
    first: award ? null : (turns.find(({ detail }) => !detail)?.id ?? null),
    back: null,
    page: () => ({ name: 'contest', rows, rule, award }),
  }
}

export function menuOf(deps: MenuDeps, name: MenuName): Menu {
  if (name === 'contest' && deps.contest) return contestMenu(deps, deps.contest)
  return { menu: mainMenu, contest: mainMenu, campaign: campaignMenu, settings: settingsMenu }[name](deps)
}

/** The first option is always the obvious next step. */
export function playMenuOf(deps: MenuDeps, playing: Playing): Menu {
  const { levels, records, contest } = deps
  const { mode, timedRun } = playing
  const { phase } = timedRun.run
  const go = (label: string) => option('go', label, () => timedRun.go())
  const again = (label: string) => option('again', label, () => deps.start(mode))
  const leave =
    mode.name === 'level'
      ? option('leave', 'All levels', () => deps.open('campaign'))
      : mode.name === 'turn'
        ? option('leave', timedRun.status === 'paused' ? 'Call off this turn' : 'Leaderboard', () =>
            deps.open('contest'),
          )
        : option('leave', 'Menu', () => deps.open('menu', mode.name))

  function afterwards(): Option[] {
    if (mode.name === 'turn') return [leave, again('Another turn')]
    if (mode.name !== 'level') return [again('Play again'), leave]
    if (phase.name === 'over' && phase.ending !== 'won') return [again('Try again'), leave]
    const level = levels[levels.indexOf(mode.level) + 1]
    if (!level) return [leave, again('Play again')]
    return [option('next', 'Next level', () => deps.start({ name: 'level', level })), again('Play again'), leave]
  }

  const options = {
    ready: () => [go('Start'), leave],
    playing: () => [],
    tip: () => [go('Go on')],
    paused: () => [go('Resume'), again('Restart'), leave],
    over: afterwards,
  }[timedRun.status]()
  const toBeat = timedRun.status === 'over' ? undefined : contest?.leader
  const best = mode.name === 'turn' ? toBeat : records.best(keyOf(mode, records.current.settings))
  return { options, back: leave.choose, page: () => playPageOf(playing, levels, best) }
}
