import type { BoardView } from '@shared/board-view'
import type { ConsoleView, HomeView } from '@shared/console-view'
import type { Look } from '@shared/look'
import type { Launch } from '../cli/preflight'
import type { Arcade } from '../games/arcade'
import type { Network } from '../network/network'
import type { Settings, SettingsStore } from '../storage/settings'
import type { Workshop } from '../workshop/workshop'
import type { BuzzerDesk } from './buzzer-desk'
import type { Covers } from './covers'
import { homeViewOf } from './home'
import type { Notices } from './notices'
import type { Outside } from './outside'
import { soundOf } from './preferences'
import type { Mask } from './privacy'
import type { Programme } from './programme'
import { boardViewOf, liveViewOf } from './show-views'

interface Sources {
  launch: Launch
  outside: Outside
  settings: SettingsStore
  programme: Programme
  arcade: Arcade
  workshop: Workshop
  buzzers: BuzzerDesk
  covers: Covers
  network: Network
  notices: Notices
  look(): Look
  askingToQuit(): boolean
}

/** Puts the two whole views together from the station's parts. */
export class StationViews {
  private lastHome: { settings: Settings; view: HomeView } | null = null

  constructor(private readonly sources: Sources) {}

  board(): BoardView {
    const { covers, arcade, programme } = this.sources
    const [look, cover, { game }] = [this.sources.look(), covers.scene, arcade]
    const isHidden = cover !== null || programme.live?.history.blank
    return game && !isHidden ? { look, ...game.board() } : boardViewOf(programme.live, look, cover)
  }

  console(board: BoardView, { mask, consoleMoved }: Mask): ConsoleView {
    const { outside, programme, arcade, workshop, buzzers, network, notices } = this.sources
    const { live } = programme
    const settings = this.sources.settings.current
    return {
      board,
      show: live && liveViewOf(live, board.look, mask === 'on'),
      game: arcade.game?.view() ?? null,
      home: this.home(settings),
      workshop: live ? null : workshop.view(),
      screens: outside.screens(),
      network: network.view(),
      buzzers: buzzers.view(),
      sound: soundOf(settings),
      options: settings.options,
      mask,
      consoleMoved,
      askingToQuit: this.sources.askingToQuit(),
      notices: notices.all,
    }
  }

  /** The same object for as long as it holds, so that a long list of shows is not compared at every key. */
  private home(settings: Settings): HomeView {
    const { launch, programme } = this.sources
    if (this.lastHome?.settings !== settings || this.lastHome.view.shows !== programme.shows)
      this.lastHome = { settings, view: homeViewOf(launch, settings, programme.shows) }
    return this.lastHome.view
  }
}
