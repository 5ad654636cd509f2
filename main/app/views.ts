import type { BoardView } from '@shared/board-view'
import type { ConsoleView, HomeView } from '@shared/console-view'
import { soundOf } from '../settings/look'
import type { Settings } from '../settings/settings'
import { boardViewOf, liveViewOf } from '../show/show-views'
import { homeViewOf } from './home'
import type { Parts } from './parts'
import type { Mask } from './privacy'

/** Puts the two whole views together from the app's parts. */
export class Views {
  private lastHome: { settings: Settings; view: HomeView } | null = null

  constructor(private readonly deps: Parts) {}

  board(): BoardView {
    const { overlay, games, shows } = this.deps
    const [look, cover, { game }] = [shows.look, overlay.scene, games]
    const isHidden = cover !== null || shows.live?.history.blank
    return game && !isHidden ? { look, ...game.board() } : boardViewOf(shows.live, look, cover, shows.translator)
  }

  console(board: BoardView, { mask, consoleMoved }: Mask): ConsoleView {
    const { platform, shows, games, content, buzzers, network, notices } = this.deps
    const { live } = shows
    const settings = this.deps.settings.current
    return {
      board,
      show: live && liveViewOf(live, shows.translator, mask === 'on'),
      game: games.game?.view() ?? null,
      home: this.home(settings),
      workshop: content.view(),
      screens: platform.screens(),
      network: network.view(),
      buzzers: buzzers.view(),
      sound: soundOf(settings),
      options: settings.options,
      mask,
      consoleMoved,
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
