import type { Cue } from '@shared/board-view'
import type { Look } from '@shared/look'
import type { Translator } from '@shared/messages'
import { basename } from 'node:path'
import { causeOf } from '../common/problem'
import type { RunInput } from '../common/run-input'
import { Catalog } from '../content/catalog/catalog'
import { DEFAULT_PRESET } from '../content/catalog/library'
import { ContentService } from '../content/content-service'
import type { PastShows } from '../content/export/documents'
import { SideGames } from '../games/side-games'
import { Network } from '../network/network'
import { NetworkStore } from '../network/network-store'
import { GuestList } from '../room/guest-list'
import { Room } from '../room/room'
import { lookOfOlderShows, UsualLook } from '../settings/look'
import { MediaStore } from '../settings/media'
import { Preferences } from '../settings/preferences'
import { SettingsStore } from '../settings/settings'
import { BoardOverlay } from '../show/board-overlay'
import { BuzzerInput } from '../show/buzzer-input'
import type { LiveShow } from '../show/live-show'
import { resultsOf } from '../show/results'
import { ShowManager } from '../show/show-manager'
import { ShowStore } from '../show/show-store'
import { DataFolder } from '../storage/data-folder'
import { CommandRouter } from './command-router'
import { Dispatcher } from './dispatcher'
import { seatNamesOf, type Launch } from './launch'
import { Notices } from './notices'
import type { Parts } from './parts'
import type { Platform } from './platform'
import { Privacy, privateMask } from './privacy'
import { Publisher } from './publisher'
import { Views } from './views'

export type App = ReturnType<typeof createApp>

/** Builds the parts, connects them, and opens the show that was asked for or was left open. */
export function createApp(launch: Launch, dataDir: string, platform: Platform) {
  const { seed } = launch
  const publish = (cues?: Cue[]): void => publisher.publish(cues)
  const changed = (): void => publish()
  const notify = (text: string): void => notices.add(text)
  const run: RunInput = (input) => dispatcher.input(input)
  const live = (): LiveShow | null => shows.live
  const translator = (): Translator => shows.translator

  const notices = new Notices(platform.log)
  const publisher: Publisher = new Publisher(platform, {
    beforeBoard() {
      network.followShow()
      room.follow()
    },
    beforeConsole: () => privacy.followScreens(live()),
    board: () => views.board(),
    console: (board) => views.console(board, privacy.mask),
    toNetwork: (board, cues) => network.publish(board, cues),
  })
  const dispatcher = new Dispatcher(publisher, notices)

  const folder = new DataFolder(dataDir, { warn: notify, withdraw: (text) => notices.withdraw(text), changed })
  const settings = new SettingsStore(folder)
  const media = new MediaStore(folder, Object.values(settings.current.media))
  const usualLook = new UsualLook(settings, launch.library.languages, platform.locales)
  const preferences = new Preferences({
    settings,
    usualLook,
    media,
    pickFile: platform.pickFile,
    live,
    changed,
    notify,
  })
  const privacy = new Privacy(settings, platform.screens)
  const store = new ShowStore(folder)
  const catalog = new Catalog(launch.library, launch.pack, folder, () => usualLook.language)
  const pastShows: PastShows = {
    ids: () => store.ids(),
    resultsOf: (id) => resultsOf(store.read(id), lookOfOlderShows(settings.current)),
  }
  const isShowOn = (): boolean => shows.live !== null
  const lookIn = (language: string): Look => usualLook.in(language)
  const content = new ContentService({ catalog, pastShows, files: platform, isShowOn, lookIn, changed, notify })
  const games = new SideGames({ folder, catalog, seed, live, translator, run, changed: publish, notify })
  const shows: ShowManager = new ShowManager({
    folder,
    store,
    catalog,
    settings,
    usualLook,
    seed,
    run,
    guessers: () => room.guessers(),
    isCovered: () => overlay.scene !== null,
    isBoardLost: () => ['unplugged', 'crashed'].includes(platform.screens().board),
    changed: (cues) => publish(games.game ? [] : cues),
  })
  const buzzers = new BuzzerInput({
    settings,
    live: () => (games.game ? null : shows.live),
    largestAllowanceMs: () => network.largestAllowanceMs(),
    run,
    changed: (place) => publish(place === undefined ? [] : [{ kind: 'buzz', place }]),
  })
  const room: Room = new Room({
    list: new GuestList(folder),
    options: () => settings.current.options,
    live,
    translator,
    address: () => network.shortAddress(),
    seating: () => network.seating(),
    seatPhone: (...guest) => network.seatPhone(...guest),
    run,
    changed: publish,
  })
  const overlay: BoardOverlay = new BoardOverlay({
    buzzers,
    scenes: {
      'test-card': () => ({ kind: 'test-card' }),
      'join-code': () => network.joinScene(),
      leaderboard: () => (room.isOn ? { kind: 'leaderboard' } : null),
      draw: () => (room.isOn && room.draw?.scene) || null,
    },
    changed: (isCovered) => {
      if (overlay.card !== 'draw') room.endDraw()
      shows.live?.noteOverlayChanged()
      if (isCovered) games.game?.pause()
    },
  })
  const network: Network = new Network({
    store: new NetworkStore(folder),
    mediaFolder: media.folder,
    openGateway: platform.openGateway,
    standalone: platform.standalone ?? false,
    app: {
      settings,
      buzzers,
      room,
      live,
      translator,
      boardView: () => views.board(),
      hostView: (board, peeking) => views.console(board, privateMask(live(), peeking)),
      dispatch: (command, sender) => router.dispatch(command, sender),
      ask: (query) => router.ask(query),
      release: (page, what) => router.release(page, what),
      pauseClocks,
      changed,
    },
  })
  const parts: Parts = {
    launch,
    platform,
    settings,
    preferences,
    content,
    shows,
    buzzers,
    overlay,
    games,
    network,
    room,
    privacy,
    notices,
  }
  const views = new Views(parts)
  const router = new CommandRouter(parts, views, publisher, dispatcher)

  /** For when the room or the host can no longer see: sleep, a crash, a pulled cable. */
  function pauseClocks(): void {
    run(() => {
      shows.live?.pause(true)
      games.game?.pause()
    })
  }

  /** For a window that has just loaded. It gets the whole view, and whatever its last page began is ended. */
  function greet(role: 'console' | 'board'): void {
    if (role === 'board') publisher.forgetBoard()
    else {
      publisher.forgetConsole()
      privacy.peeking = buzzers.typing = false
      router.release('console')
    }
    publish()
  }

  /** For a show file that the system hands over. It never interrupts what is on the board. */
  function openFile(path: string): void {
    if (shows.live || games.game)
      notify(`${basename(path)} was not opened, since a game is on. Import it from the home screen.`)
    else content.openFile(path)
    publish()
  }

  function close(): void {
    games.close()
    shows.close()
    room.close()
    folder.close()
    void network.close()
  }

  openFirstShow(parts)
  // Later, since there is no window to tell yet.
  if (launch.showFile) setImmediate(openFile, launch.showFile)
  return { folder, settings, media, shows, network, notices, router, publish, pauseClocks, greet, openFile, close }
}

function openFirstShow({ launch, shows, privacy, notices }: Parts): void {
  if (launch.packNotice) notices.add(launch.packNotice)
  try {
    if (launch.players) {
      privacy.forgetHostDisplay()
      shows.start(
        seatNamesOf(launch, shows.translator),
        { preset: launch.preset ?? DEFAULT_PRESET },
        false,
        launch.members,
      )
    } else if (!launch.showFile) shows.resume()
  } catch (error) {
    notices.add(`The show could not be opened: ${causeOf(error)}`)
  }
}
