import type { ContentService } from '../content/content-service'
import type { SideGames } from '../games/side-games'
import type { Network } from '../network/network'
import type { Room } from '../room/room'
import type { Preferences } from '../settings/preferences'
import type { SettingsStore } from '../settings/settings'
import type { BoardOverlay } from '../show/board-overlay'
import type { BuzzerInput } from '../show/buzzer-input'
import type { ShowManager } from '../show/show-manager'
import type { Launch } from './launch'
import type { Notices } from './notices'
import type { Platform } from './platform'
import type { Privacy } from './privacy'

/** The parts that `createApp` builds, for the router and the views. */
export interface Parts {
  launch: Launch
  platform: Platform
  settings: SettingsStore
  preferences: Preferences
  content: ContentService
  shows: ShowManager
  buzzers: BuzzerInput
  overlay: BoardOverlay
  games: SideGames
  network: Network
  room: Room
  privacy: Privacy
  notices: Notices
}
