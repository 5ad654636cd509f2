import type { Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { Choice, WordDropScene, WordDropView } from '@shared/word-drop'
import type { Button, WordDropCommand } from '@shared/word-drop-commands'
import { causeOf } from '../../problem'
import type { Game, GameSurroundings } from '../game'
import { dictionary, loadDictionary } from './dictionary'
import type { Menu, Option } from './menus'
import { Venue } from './venue'

const NOT_HERE: Refusal = { refused: 'no-such-choice', message: 'That cannot be chosen now.' }
const BLANK: Refusal = { refused: 'board-covered', message: 'Unblank the board first.' }
const NO_SHOW: Refusal = { refused: 'no-show', message: 'That is for a break in a show.' }

const choiceOf = ({ id, label, detail, locked, done, range }: Option): Choice => {
  return { id, label, detail, locked, done, range }
}

/** Gives each button its meaning on the page that is open, and tells the windows. */
class WordDropGame implements Game<WordDropCommand, WordDropView> {
  private readonly venue: Venue
  private readonly cues: Cue[] = []
  private isOpen = true

  constructor(private readonly around: GameSurroundings) {
    this.venue = new Venue(around, { cue: (cue) => this.cues.push(cue), changed: () => this.publish() })
    if (dictionary()) return
    void loadDictionary()
      .catch((error) => around.notify(`Word Drop's dictionary could not be loaded: ${causeOf(error)}.`))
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
    const { contest } = this.venue
    return {
      name: 'word-drop',
      scene: this.scene(),
      isFirstPage: this.venue.menu().back === null,
      show: contest && { countdown: this.around.live?.clock ?? null, canRestore: contest.canRestore },
    }
  }

  pause(): void {
    this.play({ type: 'hold' })
  }

  close(): void {
    this.isOpen = false
    this.venue.leaveRun()
  }

  private publish(): void {
    this.around.changed(this.cues.splice(0))
  }

  private scene(): WordDropScene {
    const menu = this.venue.menu()
    const cursor = this.pointedAt(menu)?.id ?? null
    return { kind: 'word-drop', page: menu.page(cursor), choices: menu.options.map(choiceOf), cursor }
  }

  private pointedAt({ options, first }: Menu): Option | undefined {
    const find = (wanted?: string | null) => options.find(({ id }) => id === wanted)
    return find(this.venue.cursor) ?? (first === null ? undefined : (find(first) ?? options[0]))
  }

  // prettier-ignore
  private carryOut(move: WordDropCommand) {
    const { sitting, contest } = this.venue
    const find = (wanted: string) => this.venue.menu().options.find(({ id }) => id === wanted)
    if (this.around.live?.history.blank && (move.type === 'press' || move.type === 'choose')) return BLANK
    switch (move.type) {
      case 'press': return this.press(move.button)
      case 'tap': return sitting?.tap(move.column)
      case 'hold': return sitting?.pause()
      case 'point': return this.point(find(move.id))
      case 'choose': return this.choose(find(move.id))
      case 'adjust': return this.adjust(find(move.id), move.by)
      case 'strike': return contest ? contest.strike(move.seatId) : NO_SHOW
      case 'restore': return contest ? contest.restore() : NO_SHOW
      case 'award': return contest ? (contest.give(move, this.around.look().currency) ?? this.sound('award')) : NO_SHOW
    }
  }

  private press(button: Button) {
    const { sitting } = this.venue
    if (sitting && (button === 'pause' || button === 'back')) {
      if (sitting.status === 'paused') return this.choose(this.venue.menu().options[0])
      if (sitting.status === 'playing' || sitting.status === 'tip') return sitting.pause()
    }
    if (button === 'pause') return undefined
    if (button === 'back') return this.venue.menu().back?.()
    if (sitting?.status === 'playing')
      return button === 'up' || button === 'confirm' ? undefined : sitting.steer(button)
    if (button !== 'confirm' && this.venue.isStillSteering()) return undefined

    const menu = this.venue.menu()
    const option = this.pointedAt(menu)
    if (button === 'confirm' || button === 'drop') return option && this.choose(option)
    if (button === 'left' || button === 'right') return this.adjust(option, button === 'left' ? -1 : 1)
    const at = option ? menu.options.indexOf(option) + (button === 'up' ? -1 : 1) : 0
    return this.point(menu.options.at(at % menu.options.length))
  }

  private point(option: Option | undefined): undefined {
    if (!option || option.id === this.pointedAt(this.venue.menu())?.id) return
    this.venue.cursor = option.id
    this.sound('point')
  }

  private choose(option: Option | undefined): Refusal | undefined {
    if (!option) return NOT_HERE
    // A run's menus come and go, and each opens on its own first choice.
    this.venue.cursor = this.venue.sitting && !option.locked ? undefined : option.id
    if (option.locked) return { refused: 'locked', message: option.locked }
    option.choose()
    return this.sound('point')
  }

  private adjust(option: Option | undefined, by: -1 | 1): undefined {
    if (!option?.adjust) return
    this.venue.cursor = option.id
    option.adjust(by)
    this.sound('point')
  }

  private sound(event: 'point' | 'award'): undefined {
    this.cues.push({ kind: 'word-drop', event })
  }
}

export function openWordDrop(around: GameSurroundings): Game<WordDropCommand, WordDropView> {
  return new WordDropGame(around)
}
