import type { Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import { consoleCommandSchema, RELEASABLE, type ConsoleCommand, type Releasable } from '@shared/console-commands'
import type { Look } from '@shared/look'
import { postsBeforeShow } from '@shared/teams'
import { querySchema, type Query } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { basename } from 'node:path'
import type { Launch } from '../cli/preflight'
import { inPhase } from '../engine/core/state'
import { Arcade, isGameCommand } from '../games/arcade'
import { DEFAULT_PRESET } from '../library/library'
import { isNetworkCommand, Network } from '../network/network'
import { causeOf, malformedBy, Problem } from '../problem'
import { DataFolder } from '../storage/data-folder'
import { MediaStore } from '../storage/media'
import { NetworkStore } from '../storage/network-store'
import { DEFAULT_BINDINGS, SettingsStore } from '../storage/settings'
import { ShowStore } from '../storage/show-store'
import { Stockroom } from '../workshop/stockroom'
import { isWorkshopCommand, Workshop } from '../workshop/workshop'
import { boardAsText } from './board-text'
import { BuzzerDesk } from './buzzer-desk'
import { Covers } from './covers'
import { setupToRemember } from './home'
import type { LiveShow } from './live-show'
import { Notices } from './notices'
import type { Outside } from './outside'
import { isPreferenceCommand, PreferenceDesk } from './preference-desk'
import { lookOf, lookOfOlderShows } from './preferences'
import { Privacy, privateMask } from './privacy'
import { Programme } from './programme'
import { Publisher } from './publisher'
import { CONSOLE, type PageId, type Sender } from './sender'
import { StationViews } from './station-views'

/** The room must see whatever is played, but the join code can stay up while the host seats those who scan it. */
function needsTheBoard(command: ConsoleCommand): boolean {
  if (command.type === 'step') return !['add-seat', 'add-member'].includes(command.command.type)
  return command.type === 'pause' || command.type === 'open-game'
}

/** The one dispatcher. Every command enters here, and every view leaves from here. */
export class Station {
  readonly folder: DataFolder
  readonly settings: SettingsStore
  readonly media: MediaStore
  readonly buzzers: BuzzerDesk
  readonly network: Network
  private readonly programme: Programme
  private readonly workshop: Workshop
  private readonly arcade: Arcade
  private readonly preferences: PreferenceDesk
  private readonly privacy: Privacy
  private readonly publisher: Publisher
  private readonly views: StationViews
  private readonly covers: Covers
  private readonly notices: Notices
  private askingToQuit = false

  constructor(
    launch: Launch,
    dataDir: string,
    private readonly outside: Outside,
  ) {
    const notify = (text: string): void => this.notify(text)
    this.notices = new Notices(outside.log)
    this.publisher = new Publisher(outside, {
      board: () => this.views.board(),
      console: (board) => this.views.console(board, this.privacy.mask(outside.screens(), this.programme.live)),
      pass: (board, cues) => this.network.publish(board, cues),
    })
    const folder = (this.folder = new DataFolder(dataDir, {
      warn: notify,
      withdraw: (text) => this.notices.withdraw(text),
      changed: () => this.publish(),
    }))
    this.settings = new SettingsStore(folder)
    this.media = new MediaStore(folder, Object.values(this.settings.current.media))
    this.preferences = new PreferenceDesk({
      settings: this.settings,
      media: this.media,
      outside,
      live: () => this.programme.live,
      changed: () => this.publish(),
      notify,
    })
    this.privacy = new Privacy(this.settings, () => outside.screens())
    const store = new ShowStore(folder)
    const stock = new Stockroom(launch.library, launch.pack, folder)
    this.workshop = new Workshop({
      stock,
      shows: store,
      outside,
      look: () => this.look(),
      olderLook: () => lookOfOlderShows(this.settings.current),
      changed: () => this.publish(),
      notify,
    })
    this.programme = new Programme({
      folder,
      store,
      stock,
      settings: this.settings,
      seed: launch.seed,
      isCovered: () => this.covers.scene !== null,
      isBoardLost: () => ['unplugged', 'crashed'].includes(outside.screens().board),
      changed: (cues) => this.publish(this.arcade.game ? [] : cues),
    })
    this.arcade = new Arcade({
      folder,
      stock,
      seed: launch.seed,
      live: () => this.programme.live,
      look: () => this.look(),
      changed: (cues) => this.publish(cues),
      notify,
    })
    this.buzzers = new BuzzerDesk({
      settings: this.settings,
      live: () => (this.arcade.game ? null : this.programme.live),
      changed: (place) => this.publish(place === undefined ? [] : [{ kind: 'buzz', place }]),
    })
    this.covers = new Covers({
      buzzers: this.buzzers,
      joinScene: () => this.network.joinScene(),
      changed: (isCovered) => {
        this.programme.live?.noteCoverChanged()
        if (isCovered) this.arcade.game?.pause()
      },
    })
    this.network = new Network({
      store: new NetworkStore(folder),
      mediaFolder: this.media.folder,
      openGateway: outside.openGateway,
      standalone: outside.standalone ?? false,
      station: {
        settings: this.settings,
        buzzers: this.buzzers,
        live: () => this.programme.live,
        boardView: () => this.views.board(),
        hostView: (board, peeking) => this.views.console(board, privateMask(this.programme.live, peeking)),
        dispatch: (command, sender) => this.dispatch(command, sender),
        ask: (query) => this.ask(query),
        release: (page, what) => this.release(page, what),
        pauseClocks: () => this.pauseClocks(),
        changed: () => this.publish(),
      },
    })
    this.views = new StationViews({
      launch,
      outside,
      settings: this.settings,
      programme: this.programme,
      arcade: this.arcade,
      workshop: this.workshop,
      buzzers: this.buzzers,
      covers: this.covers,
      network: this.network,
      notices: this.notices,
      look: () => this.look(),
      askingToQuit: () => this.askingToQuit,
    })

    if (launch.packNotice) this.notify(launch.packNotice)
    try {
      if (launch.players) {
        this.privacy.forgetDesk()
        this.programme.start(launch.players, { preset: launch.preset ?? DEFAULT_PRESET }, false, launch.members)
      } else if (!launch.showFile) this.programme.resume()
    } catch (error) {
      this.notify(`The show could not be opened: ${causeOf(error)}`)
    }
    // Later, since there is no window to tell yet.
    const { showFile } = launch
    if (showFile) setImmediate(() => this.openFile(showFile))
  }

  dispatch(payload: unknown, sender = CONSOLE): Refusal | null {
    const parsed = consoleCommandSchema.safeParse(payload)
    if (!parsed.success) return malformedBy(parsed.error)
    const before = this.publisher.count
    try {
      return this.carryOut(parsed.data, sender) ?? null
    } catch (error) {
      if (error instanceof Problem) return { refused: 'problem', message: error.message }
      console.error(error)
      return { refused: 'fault', message: `That did not work: ${causeOf(error)}` }
    } finally {
      if (this.publisher.count === before) this.publish()
    }
  }

  /** The library is shut during a show, so no question can bring an answer to a desk that must hide it. */
  ask(payload: unknown): Answers[Query['type']] | null {
    const { data: query } = querySchema.safeParse(payload)
    try {
      return query && !this.programme.live ? this.workshop.answer(query) : null
    } catch (error) {
      if (error instanceof Problem) return null
      throw error
    }
  }

  /** For a window that has just loaded: it gets the whole view, and whatever its last page held open is let go. */
  greet(role: 'console' | 'board'): void {
    if (role === 'board') this.publisher.forgetBoard()
    else {
      this.publisher.forgetConsole()
      this.privacy.peeking = this.buzzers.typing = false
      this.release('console')
    }
    this.publish()
  }

  /** For when the room or the host can no longer see: sleep, a crash, a pulled cable. */
  pauseClocks(): void {
    this.programme.live?.pause(true)
    this.arcade.game?.pause()
  }

  /** Closing the console in mid-show asks first. Closing it again is a yes, so a dead page cannot trap the host. */
  mayQuit(): boolean {
    const { live } = this.programme
    if (this.askingToQuit || !live || inPhase(live.show, 'finale')) return true
    this.askingToQuit = true
    this.publish()
    return false
  }

  notify(text: string): void {
    this.notices.add(text)
  }

  /** For a show file that the system hands over. It never interrupts what is on the board. */
  openFile(path: string): void {
    if (this.programme.live || this.arcade.game)
      this.notify(`${basename(path)} was not opened, since a game is on. Import it from the home screen.`)
    else this.workshop.openFile(path)
    this.publish()
  }

  close(): void {
    this.arcade.close()
    this.programme.close()
    this.folder.close()
    void this.network.close()
  }

  private get live(): LiveShow {
    if (!this.programme.live) throw new Problem('No show is open.')
    if (this.arcade.game) throw new Problem('Go back to the show first.')
    return this.programme.live
  }

  // prettier-ignore
  private carryOut(command: ConsoleCommand, { page, hand }: Sender) {
    const { settings, programme, buzzers, covers, outside } = this
    const { options } = settings.current
    if (isNetworkCommand(command)) return this.network.carryOut(command, hand)
    if (needsTheBoard(command)) covers.hideCard('join-code')
    if (isPreferenceCommand(command)) return this.preferences.carryOut(command)
    if (isGameCommand(command)) return this.arcade.carryOut(command, page)
    if (isWorkshopCommand(command)) {
      if (programme.live) throw new Problem('The library is shut while a show is on. Go to the home screen first.')
      return this.workshop.carryOut(command, hand)
    }
    switch (command.type) {
      case 'step': return this.live.command(command.command, command.at)
      case 'undo':
      case 'redo': return this.live.travel(command.type, command.at)
      case 'pause': return this.live.pause(command.on)
      case 'blank': return this.blank(command.on)

      case 'new-show': return this.startShow(command)
      case 'open-show': return this.switchShow(() => programme.open(command.id))
      case 'rematch': return this.switchShow(() => programme.rematch())
      case 'leave-show': return this.switchShow(() => programme.leave())
      case 'answer-quit': return command.quit ? outside.quit() : void (this.askingToQuit = false)

      case 'peek': return void (this.privacy.peeking = command.on)
      case 'trust-screen': return this.privacy.trust(command.on)
      case 'choose-display': return outside.chooseDisplay(command.choice)
      case 'identify-displays': return outside.identifyDisplays()
      case 'raise': return outside.raise(command.window)
      case 'help-menu': return outside.showHelpMenu()
      case 'test-card':
      case 'join-code': return command.on ? covers.showCard(command.type, page) : covers.hideCard(command.type)
      case 'release': return this.release(page, [command.what])

      case 'listen-for-buzzer': return covers.listenFor(command.place, page)
      case 'reset-buzzers': return settings.change({ buzzers: DEFAULT_BINDINGS })
      case 'check-buzzers': return this.checkBuzzers(command, page)
      case 'pad-buttons': return buzzers.padButtons(command.buttons)
      case 'buzzer-key': return void buzzers.key(command, command.isRepeat, false)
      case 'press-buzzer': return buzzers.press(command.place)
      case 'typing': return void (buzzers.typing = command.on)

      case 'copy-board': return this.copy(boardAsText(this.views.board(), command.style, options.textWidth), hand)
      case 'copy-text': return this.copy(command.text, hand)
      case 'dismiss-notice': return this.notices.dismiss(command.id)
    }
  }

  private startShow(command: ConsoleCommand & { type: 'new-show' }): void {
    this.switchShow(() => this.programme.start(command.names, command, command.rehearsal, command.members))
    this.settings.change(setupToRemember(command))
  }

  private switchShow(change: () => void): void {
    change()
    this.arcade.close()
    this.workshop.shut()
    this.privacy.forgetDesk()
    this.covers.clear()
    const isOpening = this.programme.live?.history.step === 0
    this.publish(isOpening ? [{ kind: 'cut' }, { kind: 'theme' }] : [{ kind: 'cut' }])
  }

  /** The one control of the show that reaches past a break game. */
  private blank(on: boolean): void {
    if (!this.programme.live) throw new Problem('No show is open.')
    this.programme.live.blank(on)
    if (on) this.arcade.game?.pause()
  }

  private checkBuzzers({ on, names, members }: ConsoleCommand & { type: 'check-buzzers' }, page: PageId): void {
    if (on) this.covers.startCheck(this.programme.live?.posts ?? postsBeforeShow(names, members), page)
    else this.covers.endCheck()
  }

  /** Ends what a page began and can no longer attend to. What other pages began goes on. */
  private release(page: PageId, what: readonly Releasable[] = RELEASABLE): void {
    if (what.includes('test-card')) this.covers.releaseTestCard(page)
    if (what.includes('buzzers')) this.covers.releaseBuzzers(page)
    if (what.includes('game')) this.arcade.release(page)
  }

  private copy(text: string, hand: Sender['hand']): void {
    if (hand) hand({ copied: text })
    else this.outside.copyText(text)
  }

  private look(): Look {
    const { live } = this.programme
    return { ...lookOf(this.settings.current), ...live?.settingsLook, ...live?.look }
  }

  publish(cues: Cue[] = []): void {
    this.publisher.publish(cues)
  }
}
