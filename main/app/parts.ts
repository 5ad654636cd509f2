import type { Cue } from '@shared/board-view'
import type { Look } from '@shared/look'
import type { Translator } from '@shared/messages'
import type { RunInput } from '../common/run-input'
import { AssetPicker } from '../content/assets/asset-picker'
import { Catalog } from '../content/catalog/catalog'
import { ContentService } from '../content/content-service'
import type { PastShows } from '../content/export/documents'
import { SideGames } from '../games/side-games'
import type { AppLink } from '../network/app-link'
import { CrewCues } from '../network/crew-cues'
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
import { ComputerPlayers } from '../show/computer-players'
import type { LiveShow } from '../show/live-show'
import { reportOf } from '../show/report'
import { resultsOf } from '../show/results'
import { ShowManager } from '../show/show-manager'
import { ShowStore } from '../show/show-store'
import { Soundboard } from '../show/soundboard'
import { DataFolder } from '../storage/data-folder'
import type { Launch } from './launch'
import { Notices } from './notices'
import type { Platform } from './platform'
import { Privacy } from './privacy'

export type Parts = ReturnType<typeof createParts>

/** How the parts reach the router, the views and the publisher, which are built after them. */
interface Wiring {
  publish(cues?: Cue[]): void
  run: RunInput
  link: Pick<AppLink, 'boardView' | 'soundView' | 'hostView' | 'dispatch' | 'ask' | 'release' | 'pauseClocks'>
}

export function createParts(launch: Launch, dataDir: string, platform: Platform, { publish, run, link }: Wiring) {
  const { seed } = launch
  const { pickFile } = platform
  const changed = (): void => publish()
  const notify = (text: string): void => notices.add(text)
  const live = (): LiveShow | null => shows.live
  const translator = (): Translator => shows.translator

  const notices = new Notices(platform.log)

  const folder = new DataFolder(dataDir, { warn: notify, withdraw: (text) => notices.withdraw(text), changed })
  const settings = new SettingsStore(folder)
  const media = new MediaStore(folder, Object.values(settings.current.media))
  const usualLook = new UsualLook(settings, launch.library.languages, platform.locales)
  const preferences = new Preferences({ settings, usualLook, media, pickFile, live, changed, notify })
  const privacy = new Privacy(settings, platform.screens)
  const store = new ShowStore(folder)
  const catalog = new Catalog(launch.library, launch.pack, folder, () => usualLook.language)
  const pastShows: PastShows = {
    ids: () => store.ids(),
    resultsOf: (id) => resultsOf(store.read(id), lookOfOlderShows(settings.current)),
    reportOf: (id) =>
      reportOf(store.read(id), lookOfOlderShows(settings.current), (language) =>
        usualLook.languages.translator(usualLook.in(usualLook.languages.usable(language))),
      ),
  }
  const isShowOn = (): boolean => shows.live !== null
  const lookIn = (language: string): Look => usualLook.in(language)
  const content = new ContentService({ catalog, pastShows, files: platform, isShowOn, lookIn, changed, notify })
  const assetPicker = new AssetPicker({ assets: catalog.assets, pickFile, changed })
  const soundboard = new Soundboard(changed)
  const crew = new CrewCues({ crew: () => settings.current.crew, segment: () => live()?.show.segment, changed })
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
  const computers = new ComputerPlayers({ live: () => (games.game ? null : shows.live), translator, run })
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
      leaderboard: () => ({ kind: 'leaderboard' }),
      draw: () => room.draw?.scene ?? null,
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
    app: { ...link, settings, buzzers, room, live, translator, changed },
  })
  return {
    launch,
    platform,
    folder,
    settings,
    media,
    preferences,
    content,
    assetPicker,
    soundboard,
    crew,
    shows,
    buzzers,
    computers,
    overlay,
    games,
    network,
    room,
    privacy,
    notices,
  }
}
