import type { Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { Choice, WordDropScene, WordDropView } from '@shared/word-drop'
import type { Button, WordDropCommand } from '@shared/word-drop-commands'
import { causeOf } from '../../common/problem'
import { inPhase } from '../../engine/core/state'
import type { Game, GameDeps, GameKind } from '../game'
import { dictionary, loadDictionary } from './dictionary'
import type { Menu, Option } from './menus'
import { Navigation } from './navigation'

const NOT_HERE: Refusal = { refused: 'no-such-choice', message: 'That cannot be chosen now.' }
const BLANK: Refusal = { refused: 'board-covered', message: 'Unblank the board first.' }
const NO_SHOW: Refusal = { refused: 'no-show', message: 'That is for a break in a show.' }

const choiceOf = ({ id, label, detail, locked, done, range }: Option): Choice => {
  return { id, label, detail, locked, done, range }
}

/** Gives each button its meaning on the page that is open, and tells the windows. */
class WordDropGame implements Game<WordDropCommand, WordDropView> {
  private readonly navigation: Navigation
  private readonly cues: Cue[] = []
  private isOpen = true

  constructor(private readonly deps: GameDeps) {
    this.navigation = new Navigation(deps, { cue: (cue) => this.cues.push(cue), changed: () => this.publish() })
    if (dictionary()) return
    void loadDictionary()
      .catch((error) => deps.notify(`Word Drop's dictionary could not be loaded: ${causeOf(error)}.`))
      .then(() => this.isOpen && this.publish())
  }

  play(move: WordDropCommand): Refusal | null {
    const refusal = this.carryOut(move) ?? null
    this.publish()
    return refusal
  }

  board() {
    return { scene: this.scene(), podiums: [], line: '', clock: null }
  }

  view(): WordDropView {
    const { contest } = this.navigation
    return {
      name: 'word-drop',
      scene: this.scene(),
      isFirstPage: this.navigation.menu().back === null,
      show: contest && { countdown: this.deps.live?.clock ?? null, canRestore: contest.canRestore },
    }
  }

  pause(): void {
    this.play({ type: 'hold' })
  }

  close(): void {
    this.isOpen = false
    this.navigation.leaveRun()
  }

  private publish(): void {
    this.deps.changed(this.cues.splice(0))
  }

  private scene(): WordDropScene {
    const menu = this.navigation.menu()
    const cursor = this.pointedAt(menu)?.id ?? null
    return { kind: 'word-drop', page: menu.page(cursor), choices: menu.options.map(choiceOf), cursor }
  }

  private pointedAt({ options, first }: Menu): Option | undefined {
    const find = (wanted?: string | null) => options.find(({ id }) => id === wanted)
    return find(this.navigation.cursor) ?? (first === null ? undefined : (find(first) ?? options[0]))
  }

  // prettier-ignore
  private carryOut(move: WordDropCommand) {
    const { timedRun, contest } = this.navigation
    const find = (wanted: string) => this.navigation.menu().options.find(({ id }) => id === wanted)
    if (this.deps.live?.history.blank && (move.type === 'press' || move.type === 'choose')) return BLANK
    switch (move.type) {
      case 'press': return this.press(move.button)
      case 'tap': return timedRun?.tap(move.column)
      case 'hold': return timedRun?.pause()
      case 'point': return this.point(find(move.id))
      case 'choose': return this.choose(find(move.id))
      case 'adjust': return this.adjust(find(move.id), move.by)
      case 'strike': return contest ? contest.strike(move.seatId) : NO_SHOW
      case 'restore': return contest ? contest.restore() : NO_SHOW
      case 'award': return contest ? (contest.give(move, this.deps.translator()) ?? this.sound('award')) : NO_SHOW
    }
  }

  private press(button: Button) {
    const { timedRun } = this.navigation
    if (timedRun && (button === 'pause' || button === 'back')) {
      if (timedRun.status === 'paused') return this.choose(this.navigation.menu().options[0])
      if (timedRun.status === 'playing' || timedRun.status === 'tip') return timedRun.pause()
    }
    if (button === 'pause') return undefined
    if (button === 'back') return this.navigation.menu().back?.()
    if (timedRun?.status === 'playing')
      return button === 'up' || button === 'confirm' ? undefined : timedRun.steer(button)
    if (button !== 'confirm' && this.navigation.isStillSteering()) return undefined

    const menu = this.navigation.menu()
    const option = this.pointedAt(menu)
    if (button === 'confirm' || button === 'drop') return option && this.choose(option)
    if (button === 'left' || button === 'right') return this.adjust(option, button === 'left' ? -1 : 1)
    const at = option ? menu.options.indexOf(option) + (button === 'up' ? -1 : 1) : 0
    return this.point(menu.options.at(at % menu.options.length))
  }

  private point(option: Option | undefined): undefined {
    if (!option || option.id === this.pointedAt(this.navigation.menu())?.id) return
    this.navigation.cursor = option.id
    this.sound('point')
  }

  private choose(option: Option | undefined): Refusal | undefined {
    if (!option) return NOT_HERE
    // A run's menus come and go, and each opens on its own first choice.
    this.navigation.cursor = this.navigation.timedRun && !option.locked ? undefined : option.id
    if (option.locked) return { refused: 'locked', message: option.locked }
    option.choose()
    return this.sound('point')
  }

  private adjust(option: Option | undefined, by: -1 | 1): undefined {
    if (!option?.adjust) return
    this.navigation.cursor = option.id
    option.adjust(by)
    this.sound('point')
  }

  private sound(event: 'point' | 'award'): undefined {
    this.cues.push({ kind: 'word-drop', event })
  }
}

export const wordDropGame: GameKind<WordDropCommand, WordDropView> = {
  whyNotDuring: (show) => (inPhase(show, 'break') ? null : 'Word Drop can be played in a break.'),
  open: (deps) => new WordDropGame(deps),
}
