import type { BoardView } from '@shared/board-view'
import type { ConsoleView, HomeView, LiveView } from '@shared/console-view'
import type { GuestView } from '@shared/room'
import type { SoundView } from '@shared/sound'
import { roomViewOf, withRoom, withRoomLine } from '../room/room-views'
import { soundOf } from '../settings/look'
import type { Settings } from '../settings/settings'
import { boardViewOf, liveViewOf } from '../show/show-views'
import { homeViewOf } from './home'
import type { Parts } from './parts'
import type { Mask } from './privacy'

const NO_GUESTS: GuestView[] = []

/** The room sees this desk, so solutions are typed, and the host's script and note stay off it. */
function forTheRoom(show: LiveView): void {
  show.hostPlays = true
  show.prompt.say = ''
  delete show.puzzle?.note
}

/** Puts the two whole views together from the app's parts. */
export class Views {
  private lastHome: { settings: Settings; view: HomeView } | null = null

  constructor(private readonly deps: Parts) {}

  board(): BoardView {
    const { overlay, games, shows, room } = this.deps
    const [look, cover, { game }] = [shows.look, overlay.scene, games]
    const isHidden = cover !== null || shows.live?.history.blank
    if (game && !isHidden) return { look, ...game.board() }
    const { timer } = this.deps.soundboard
    return { ...withRoom(boardViewOf(shows.live, look, cover, shows.translator), room), ...(timer && { timer }) }
  }

  sound(): SoundView {
    const { settings, shows, soundboard } = this.deps
    return { ...soundOf(settings.current, shows.live?.look), ...(soundboard.asked && { asked: soundboard.asked }) }
  }

  console(board: BoardView, { mask, consoleMoved, oneScreen }: Mask): ConsoleView {
    const { platform, shows, games, content, buzzers, network, notices, crew, assetPicker } = this.deps
    const { live, translator } = shows
    const settings = this.deps.settings.current
    const room = roomViewOf(this.deps.room)
    const show = live && liveViewOf(live, translator, mask === 'on')
    if (show && oneScreen === 'on') forTheRoom(show)
    if (show && room) show.prompt.say = withRoomLine(show.prompt.say, room, board.scene, translator)
    return {
      board,
      show,
      game: games.game?.view() ?? null,
      home: this.home(settings),
      workshop: content.view(),
      screens: platform.screens(),
      network: network.view(),
      room,
      guests: room ? this.deps.room.roster.ranked : NO_GUESTS,
      buzzers: buzzers.view(),
      sound: this.sound(),
      crew: { ...settings.crew, tested: crew.tested },
      addedAsset: assetPicker.latest,
      options: settings.options,
      mask,
      consoleMoved,
      oneScreen,
      askingToQuit: shows.askingToQuit,
      notices: notices.all,
    }
  }

  /** The same object until something in it changes, so that a long list of shows is not compared at every key. */
  private home(settings: Settings): HomeView {
    const { launch, shows } = this.deps
    if (this.lastHome?.settings !== settings || this.lastHome.view.shows !== shows.list)
      this.lastHome = { settings, view: homeViewOf(launch, settings, shows.list) }
    return this.lastHome.view
  }
}
