import type { MessageKey, Translator } from '@shared/messages'
import type { Choice, Page } from '@shared/word-drop'
import type { Level } from '../../engine/games/word-drop/rules'
import type { Contest } from './contest'
import { levelText, printResult, type Mode } from './modes'
import { playPageOf, type Playing } from './play-page'
import type { Records } from './records'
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

export interface MenuDeps {
  t: Translator
  records: Records
  levels: Level[]
  contest: Contest | null
  /** Why a game that needs the dictionary cannot start yet. */
  wantsWords: string | undefined
  open(menu: MenuName, cursor?: string): void
  start(mode: Mode): void
}

const option = (id: string, label: string, choose: () => void): Option => ({ id, label, choose })

function bestIn({ records, t }: MenuDeps, mode: Mode): string | undefined {
  const best = records.best(mode)
  return best && t('drop.best', { result: printResult(mode, best, t) })
}

function mainMenu(deps: MenuDeps): Menu {
  const { t, levels, records, contest, open, wantsWords: locked } = deps
  const won = levels.filter((level) => records.best({ name: 'level', level })).length
  const free = (name: 'endless' | 'time-attack'): Option => {
    return { ...option(name, t(`drop.${name}`), () => deps.start({ name })), detail: bestIn(deps, { name }), locked }
  }
  const about: Partial<Record<string, string>> = {
    campaign: t('drop.campaign-about', { count: levels.length }),
    endless: t('drop.endless-about'),
    'time-attack': t('drop.time-attack-about', { time: minutesOf(records.current.settings.seconds) }),
    settings: t('drop.settings-about'),
    contest: t('drop.leaderboard-about'),
  }
  const back = contest && (() => open('contest'))
  return {
    options: [
      {
        ...option('campaign', t('drop.campaign'), () => open('campaign')),
        detail: t('drop.progress', { done: won, count: levels.length }),
      },
      free('endless'),
      free('time-attack'),
      option('settings', t('drop.settings'), () => open('settings')),
      ...(back ? [option('contest', t('drop.leaderboard'), back)] : []),
    ],
    back,
    page: (cursor) => ({ name: 'menu', about: about[cursor ?? ''] ?? '' }),
  }
}

function factsOf({ goal, well }: Level, t: Translator): string[] {
  const size = `${well.width} × ${well.height}`
  return [
    t('word' in goal ? 'drop.goal-word' : 'drop.goal-count', goal),
    well.water ? t('drop.with-water', { size }) : size,
  ]
}

function campaignMenu(deps: MenuDeps): Menu {
  const { t, levels, records } = deps
  const titleOf = ({ title }: Level) => levelText(title, t)
  const isWon = (level: Level) => records.best({ name: 'level', level }) !== undefined
  const back = () => deps.open('menu', 'campaign')
  const options = levels.map((level, number): Option => {
    const before = levels[number - 1]
    return {
      ...option(level.id, `${number} · ${titleOf(level)}`, () => deps.start({ name: 'level', level })),
      detail: bestIn(deps, { name: 'level', level }),
      done: isWon(level),
      locked: before && !isWon(before) && !isWon(level) ? t('drop.locked', { title: titleOf(before) }) : undefined,
    }
  })
  return {
    options: [...options, option('back', t('drop.back'), back)],
    first: options.find(({ done }) => !done)?.id,
    back,
    page(cursor) {
      const level = levels.find(({ id }) => id === cursor)
      const locked = options.find(({ id }) => id === cursor)?.locked
      const about = level && {
        title: titleOf(level),
        quest: locked ?? levelText(level.quest, t),
        facts: factsOf(level, t),
      }
      return { name: 'campaign', level: about ?? null }
    },
  }
}

function settingsMenu({ t, records, contest, open }: MenuDeps): Menu {
  const { settings } = records.current
  const back = () => open(contest ? 'contest' : 'menu', contest ? undefined : 'settings')
  const options = SETTINGS.map((name): Option => {
    const adjust = (by: -1 | 1 | 'round') => records.change({ settings: adjusted(settings, name, by) })
    return { ...choiceFor(settings, name, t), choose: () => adjust('round'), adjust }
  })
  const { width, height, water } = settings
  const page: Page = { name: 'settings', shape: { width, height, water } }
  return { options: [...options, option('back', t('drop.back'), back)], back, page: () => page }
}

function contestMenu({ t, records, open, start, wantsWords }: MenuDeps, { rows, award }: Contest): Menu {
  const turns = rows.map(({ id, name, place, result }): Option => {
    const turn = option(`seat-${id}`, name, () => start({ name: 'turn', seat: { id, name, place } }))
    return { ...turn, detail: result ? t('drop.word-count', { count: result.words }) : undefined, locked: wantsWords }
  })
  const rule = t('drop.contest-rule', { time: minutesOf(records.current.settings.seconds) })
  return {
    options: [
      ...turns,
      option('settings', t('drop.settings'), () => open('settings', 'seconds')),
      option('menu', t('drop.other-games'), () => open('menu')),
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
  const { t, levels, records, contest } = deps
  const { mode, timedRun } = playing
  const { phase } = timedRun.run
  const go = (label: MessageKey) => option('go', t(label), () => timedRun.go())
  const again = (label: MessageKey) => option('again', t(label), () => deps.start(mode))
  const leave =
    mode.name === 'level'
      ? option('leave', t('drop.all-levels'), () => deps.open('campaign'))
      : mode.name === 'turn'
        ? option('leave', t(timedRun.status === 'paused' ? 'drop.call-off' : 'drop.leaderboard'), () =>
            deps.open('contest'),
          )
        : option('leave', t('drop.menu'), () => deps.open('menu', mode.name))

  function afterwards(): Option[] {
    if (mode.name === 'turn') return [leave, again('drop.another-turn')]
    if (mode.name !== 'level') return [again('drop.play-again'), leave]
    if (phase.name === 'over' && phase.ending !== 'won') return [again('drop.try-again'), leave]
    const level = levels[levels.indexOf(mode.level) + 1]
    if (!level) return [leave, again('drop.play-again')]
    return [
      option('next', t('drop.next-level'), () => deps.start({ name: 'level', level })),
      again('drop.play-again'),
      leave,
    ]
  }

  const options = {
    ready: () => [go('drop.start'), leave],
    playing: () => [],
    tip: () => [go('drop.go-on')],
    paused: () => [go('drop.resume'), again('drop.restart'), leave],
    over: afterwards,
  }[timedRun.status]()
  const toBeat = timedRun.status === 'over' ? undefined : contest?.leader
  const best = mode.name === 'turn' ? toBeat : records.best(mode)
  return { options, back: leave.choose, page: () => playPageOf(playing, levels, best, t) }
}
