import type { WordDropCue } from '@shared/word-drop'
import { freeRules, levelRules } from '../../engine/games/word-drop/rules'
import type { GameDeps } from '../game'
import { Contest } from './contest'
import { dictionary } from './dictionary'
import { menuOf, playMenuOf, type Menu, type MenuDeps, type MenuName } from './menus'
import { beats, isTimed, levelText, resultOf, type Mode } from './modes'
import type { Playing } from './play-page'
import { Records } from './records'
import { TimedRun } from './timed-run'

/** After a game, its keys must be still for this long before they work a menu. */
export const DEAF_MS = 800
/** After this they work the menu even if they were never still. */
const LONGEST_DEAF_MS = 3000

/** Where the player is, in a menu or in a run, and what a run leaves in the records. */
export class Navigation {
  readonly contest: Contest | null
  /** The choice that the player has pointed at on this page. */
  cursor: string | undefined
  private readonly records: Records
  private place: { name: MenuName } | Playing
  private runs = 0
  private endedAt = -Infinity
  private steeredAt = -Infinity

  constructor(
    private readonly deps: GameDeps,
    private readonly on: { cue(cue: WordDropCue): void; changed(): void },
  ) {
    this.records = new Records(deps.folder)
    this.contest = deps.live && new Contest(deps.live, this.records)
    this.place = { name: this.contest ? 'contest' : 'menu' }
  }

  get timedRun(): TimedRun | null {
    return this.place.name === 'play' ? this.place.timedRun : null
  }

  /** Whether a press is one of a burst that began in the game that has just ended. */
  isStillSteering(): boolean {
    const now = performance.now()
    const isBurst = now - this.steeredAt < DEAF_MS && now - this.endedAt < LONGEST_DEAF_MS
    if (isBurst) this.steeredAt = now
    return isBurst
  }

  menu(): Menu {
    const t = this.deps.translator()
    const deps: MenuDeps = {
      t,
      records: this.records,
      levels: this.deps.catalog.library.levels,
      contest: this.contest,
      wantsWords: dictionary() ? undefined : t('drop.loading'),
      open: (name, cursor) => this.goTo({ name }, cursor),
      start: (mode) => this.start(mode),
    }
    return this.place.name === 'play' ? playMenuOf(deps, this.place) : menuOf(deps, this.place.name)
  }

  /** A best score stands even if its game is left early. A level or a contestant's turn counts only at its end. */
  leaveRun(): void {
    const { place } = this
    if (place.name !== 'play') return
    place.timedRun.pause()
    if (place.mode.name === 'endless' || place.mode.name === 'time-attack') this.noteBest(place)
  }

  private goTo(place: Navigation['place'], cursor?: string): void {
    this.leaveRun()
    this.place = place
    this.cursor = cursor
    this.endedAt = -Infinity
  }

  private start(mode: Mode): void {
    const level = mode.name === 'level' ? mode.level : null
    const { settings } = this.records.current
    const rules = level ? levelRules(level) : freeRules(settings, dictionary() ?? new Set(), isTimed(mode))
    const number = this.runs++
    const listener = { ...this.on, run: this.deps.run, ended: () => this.finish(playing) }
    const timedRun = new TimedRun(rules, this.deps.seed + number, Boolean(level?.tips), listener)
    const playing: Playing = { name: 'play', number, mode, timedRun, news: '' }
    this.goTo(playing)
  }

  private finish(playing: Playing): void {
    const { mode, timedRun } = playing
    const { phase } = timedRun.run
    this.endedAt = this.steeredAt = performance.now()
    const t = this.deps.translator()
    if (mode.name === 'turn') playing.news = this.contest?.record(mode.seat.id, resultOf(timedRun.run), t) ?? ''
    else if (mode.name !== 'level' || (phase.name === 'over' && phase.ending === 'won'))
      playing.news = this.noteBest(playing)
  }

  /** Returns what to say of it. */
  private noteBest({ mode, timedRun }: Playing): string {
    const [best, result] = [this.records.best(mode), resultOf(timedRun.run)]
    if (!beats(mode, result, best)) return ''
    this.records.setBest(mode, result)
    const t = this.deps.translator()
    if (mode.name !== 'level' || best) return t('drop.new-best')
    const { levels } = this.deps.catalog.library
    const next = levels[levels.indexOf(mode.level) + 1]
    return next ? t('drop.unlocked', { title: levelText(next.title, t) }) : t('drop.campaign-won')
  }
}
