import type { ConsoleView, ScreensView } from '@shared/console-view'
import type { HostPage } from '../network/app-link'
import { findDisplay, type SettingsStore } from '../settings/settings'

const arrangementOf = ({ displays }: ScreensView): string => displays.map(({ id, holds }) => `${id}:${holds}`).join()

type Live = { hostPlays: boolean } | null
export type Mask = Pick<ConsoleView, 'mask' | 'consoleMoved' | 'oneScreen'>

/** Nothing lifts this mask: no peek, and no word from the host. */
const SHARED_WITH_ROOM: Mask = { mask: 'on', consoleMoved: false, oneScreen: 'on' }

/** For a screen that the room cannot see, such as a tablet in the host's hand. */
const privateMask = (live: Live, peeking: boolean): Mask['mask'] =>
  !live?.hostPlays ? 'off' : peeking ? 'peeking' : 'on'

/** For a console in a browser. A side game in a break has its own screen, so it puts the board away but not the mask. */
export function pageMask(live: Live, { peeking, oneScreen }: HostPage, hasGame: boolean): Mask {
  if (oneScreen) return { ...SHARED_WITH_ROOM, oneScreen: live && !hasGame ? 'on' : 'wanted' }
  return { mask: privateMask(live, peeking), consoleMoved: false, oneScreen: 'off' }
}

/**
 * Decides whether the console may show answers. No system says which screen faces the room, so the display where the
 * host opened the show is taken to be theirs, and any other is not until they say so.
 */
export class Privacy {
  peeking = false
  /** As of the last `followScreens`. */
  mask: Mask = { mask: 'on', consoleMoved: false, oneScreen: 'off' }
  private trustedArrangement: string | null = null

  constructor(
    private readonly settings: SettingsStore,
    private readonly screens: () => ScreensView,
  ) {}

  /** The next display that the console is seen on is the host's. */
  forgetHostDisplay(): void {
    if (this.settings.current.desk) this.settings.change({ desk: null })
  }

  trust(on: boolean): void {
    const screens = this.screens()
    this.trustedArrangement = on && screens.consoleExposed ? arrangementOf(screens) : null
    if (on && !screens.consoleExposed) this.forgetHostDisplay()
  }

  /** Brings `mask` up to date. If the host's display is not known yet, this saves it in the settings. */
  followScreens(live: Live): void {
    const screens = this.screens()
    if (!screens.focused) this.peeking = false
    if (this.trustedArrangement !== arrangementOf(screens)) this.trustedArrangement = null
    const here = screens.displays.find(({ holds }) => holds === 'console')
    if (here && live && !live.hostPlays && !screens.consoleExposed && !this.settings.current.desk)
      this.settings.change({ desk: { id: here.id, label: here.label, width: here.width, height: here.height } })
    const oneScreen = this.settings.current.oneScreen ? 'wanted' : 'off'
    this.mask = screens.board === 'shared' ? SHARED_WITH_ROOM : { ...this.maskFor(screens, live), oneScreen }
  }

  private maskFor(screens: ScreensView, live: Live): Omit<Mask, 'oneScreen'> {
    if (live?.hostPlays) return { mask: privateMask(live, this.peeking), consoleMoved: false }
    const consoleMoved = live !== null && !screens.consoleExposed && this.hasLeftHostDisplay(screens)
    if (!screens.consoleExposed && !consoleMoved) return { mask: 'off', consoleMoved }
    return { mask: this.trustedArrangement !== null ? 'trusted' : this.peeking ? 'peeking' : 'on', consoleMoved }
  }

  private hasLeftHostDisplay({ displays }: ScreensView): boolean {
    const { desk } = this.settings.current
    return desk !== null && findDisplay(displays, desk) !== displays.find(({ holds }) => holds === 'console')
  }
}
