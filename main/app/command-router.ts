import type { Refusal } from '@shared/commands'
import { consoleCommandSchema, RELEASABLE, type ConsoleCommand, type Releasable } from '@shared/console-commands'
import type { Keystroke } from '@shared/keys'
import type { RoomCommand } from '@shared/room-commands'
import { postsBeforeShow } from '@shared/teams'
import { querySchema, type Query } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { malformedBy, Problem } from '../common/problem'
import { CONSOLE, type PageId, type Sender } from '../common/sender'
import { isContentCommand } from '../content/content-service'
import { isGameCommand } from '../games/side-games'
import { isNetworkCommand } from '../network/network'
import { isRoomCommand } from '../room/room'
import { isPreferenceCommand } from '../settings/preferences'
import { DEFAULT_BINDINGS } from '../settings/default-bindings'
import type { LiveShow } from '../show/live-show'
import { boardAsText } from './board-text'
import type { Dispatcher } from './dispatcher'
import { setupToRemember } from './home'
import type { Parts } from './parts'
import type { Publisher } from './publisher'
import type { Views } from './views'

/** Checks each command, and hands it to the part that it belongs to. */
export class CommandRouter {
  constructor(
    private readonly parts: Parts,
    private readonly views: Views,
    private readonly publisher: Publisher,
    private readonly dispatcher: Dispatcher,
  ) {}

  dispatch(payload: unknown, sender = CONSOLE): Refusal | null {
    const parsed = consoleCommandSchema.safeParse(payload)
    if (!parsed.success) return malformedBy(parsed.error)
    return this.dispatcher.command(() => this.route(parsed.data, sender) ?? null)
  }

  /** Returns true if the key was a buzzer's, and so must not reach a page. */
  key(stroke: Keystroke, isRepeat: boolean): boolean {
    let isTaken = true
    this.dispatcher.input(() => (isTaken = this.parts.buzzers.key(stroke, isRepeat)))
    return isTaken
  }

  ask(payload: unknown): Answers[Query['type']] | null {
    const { data: query } = querySchema.safeParse(payload)
    try {
      return query ? this.parts.content.answer(query) : null
    } catch (error) {
      if (error instanceof Problem) return null
      throw error
    }
  }

  /** Ends what a page began and can no longer attend to. What other pages began goes on. */
  release(page: PageId, what: readonly Releasable[] = RELEASABLE): void {
    this.parts.overlay.release(page, what)
    if (what.includes('game')) this.parts.games.release(page)
  }

  private get live(): LiveShow {
    const live = this.parts.shows.requireLive()
    if (this.parts.games.game) throw new Problem('Go back to the show first.')
    return live
  }

  // prettier-ignore
  private route(command: ConsoleCommand, { page, allowanceMs, deliver }: Sender) {
    const { platform, settings, preferences, content, shows, buzzers, overlay, games, network, privacy, notices, soundboard } = this.parts
    const { options } = settings.current
    overlay.makeWayFor(command)
    if (isNetworkCommand(command)) return network.carryOut(command, deliver)
    if (isRoomCommand(command)) return this.forRoom(command, page)
    if (isPreferenceCommand(command)) return preferences.carryOut(command)
    if (isGameCommand(command)) return games.carryOut(command, page)
    if (isContentCommand(command)) return content.carryOut(command, deliver)
    switch (command.type) {
      case 'step': return this.live.command(command.command, command.at)
      case 'undo':
      case 'redo': return this.live.undoOrRedo(command.type, command.at)
      case 'overrule': return this.live.overrule(command.at)
      case 'pause': return this.live.pause(command.on)
      case 'blank': return this.blank(command.on)
      case 'set-end-time': return shows.requireLive().setEndTime(command.time)
      case 'set-timer': return soundboard.setTimer(command.seconds)
      case 'play-sound': return soundboard.play(command.sound)
      case 'test-crew': return this.parts.crew.test(command.moment)
      case 'choose-asset':
      case 'put-asset': return void this.parts.assetPicker.add(command)

      case 'new-show': return this.startShow(command)
      case 'open-show': return this.switchShow(() => shows.open(command.id))
      case 'rematch': return this.switchShow(() => shows.rematch())
      case 'leave-show': return this.switchShow(() => shows.leave())
      case 'answer-quit': return command.quit ? platform.quit() : void (shows.askingToQuit = false)

      case 'peek': return void (privacy.peeking = command.on)
      case 'one-screen': return settings.change({ oneScreen: command.on })
      case 'trust-screen': return privacy.trust(command.on)
      case 'choose-display': return platform.chooseDisplay(command.choice)
      case 'identify-displays': return platform.identifyDisplays()
      case 'raise': return platform.raise(command.window)
      case 'help-menu': return platform.showHelpMenu()
      case 'test-card':
      case 'join-code': return command.on ? overlay.showCard(command.type, page) : overlay.hideCard(command.type)
      case 'leaderboard': return command.on ? this.showLeaderboard(page) : overlay.hideCard('leaderboard', 'draw')
      case 'release': return this.release(page, [command.what])

      case 'listen-for-buzzer': return overlay.listenFor(command.place, page)
      case 'reset-buzzers': return settings.change({ buzzers: DEFAULT_BINDINGS })
      case 'check-buzzers': return this.checkBuzzers(command, page)
      case 'pad-buttons': return buzzers.padButtons(command.buttons)
      case 'buzzer-key': return void buzzers.key(command, command.isRepeat, false)
      case 'press-buzzer': return buzzers.press(command.place, allowanceMs)
      case 'typing': return void (buzzers.typing = command.on)

      case 'copy-board': return this.copy(boardAsText(this.views.board(), shows.translator, command.style, options.textWidth), deliver)
      case 'copy-text': return this.copy(command.text, deliver)
      case 'dismiss-notice': return notices.dismiss(command.id)
    }
  }

  private showLeaderboard(page: PageId): void {
    this.parts.room.requireOn()
    this.parts.overlay.showCard('leaderboard', page)
  }

  private forRoom(command: RoomCommand, page: PageId): void {
    const { room, overlay, games } = this.parts
    if (command.type === 'bring-up' && games.game) throw new Problem('Go back to the show first.')
    room.carryOut(command)
    if (command.type === 'draw-guest') overlay.showCard('draw', page)
    if (command.type === 'bring-up') overlay.hideCard('leaderboard', 'draw')
    this.publisher.publish(command.type === 'draw-guest' ? [{ kind: 'spin' }] : [])
  }

  private startShow(command: ConsoleCommand & { type: 'new-show' }): void {
    const { names, helps, computers, introductions, rehearsal, members } = command
    const options =
      (helps ?? computers ?? introductions) &&
      names.map((_, seat) => ({
        helps: helps?.[seat] ?? [],
        computer: computers?.[seat] ?? null,
        ...introductions?.[seat],
      }))
    this.switchShow(() => this.parts.shows.start(names, command, rehearsal, members, options))
    this.parts.settings.change(setupToRemember(command))
  }

  private switchShow(change: () => void): void {
    const { content, shows, overlay, games, privacy } = this.parts
    change()
    this.parts.soundboard.setTimer(null)
    games.close()
    content.reset()
    privacy.forgetHostDisplay()
    overlay.clear()
    const isOpening = shows.live?.history.step === 0
    this.publisher.publish(isOpening ? [{ kind: 'cut' }, { kind: 'theme' }] : [{ kind: 'cut' }])
  }

  /** Unlike the show's other controls, this works while a break game is open. */
  private blank(on: boolean): void {
    this.parts.shows.requireLive().blank(on)
    if (on) this.parts.games.game?.pause()
  }

  private checkBuzzers({ on, names, members }: ConsoleCommand & { type: 'check-buzzers' }, page: PageId): void {
    const { overlay, shows } = this.parts
    if (on) overlay.startCheck(shows.live?.posts ?? postsBeforeShow(names, members), page)
    else overlay.endCheck()
  }

  private copy(text: string, deliver: Sender['deliver']): void {
    if (deliver) deliver({ copied: text })
    else this.parts.platform.copyText(text)
  }
}
