import type { ConsoleView, ScreensView } from '@shared/console-view'
import { findDisplay, type SettingsStore } from '../settings/settings'

const arrangementOf = ({ displays }: ScreensView): string => displays.map(({ id, holds }) => `${id}:${holds}`).join()

type Live = { hostPlays: boolean } | null
export type Mask = Pick<ConsoleView, 'mask' | 'consoleMoved'>

/** For a screen that the room cannot see, such as a tablet in the host's hand. */
export function privateMask(live: Live, peeking: boolean): Mask {
  return { mask: !live?.hostPlays ? 'off' : peeking ? 'peeking' : 'on', consoleMoved: false }
}

/**
 * Decides whether the console may show answers. No system says which screen faces the room, so the display where the
 * host opened the show is taken to be theirs, and any other is not until they say so.
 */
export class Privacy {
  peeking = false
  /** As of the last `followScreens`. */
  mask: Mask = { mask: 'on', consoleMoved: false }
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
    this.mask = this.maskFor(screens, live)
  }

  private maskFor(screens: ScreensView, live: Live): Mask {
    if (live?.hostPlays) return privateMask(live, this.peeking)
    const consoleMoved = live !== null && !screens.consoleExposed && this.hasLeftHostDisplay(screens)
    if (!screens.consoleExposed && !consoleMoved) return { mask: 'off', consoleMoved }
    return { mask: this.trustedArrangement !== null ? 'trusted' : this.peeking ? 'peeking' : 'on', consoleMoved }
  }

  private hasLeftHostDisplay({ displays }: ScreensView): boolean {
    const { desk } = this.settings.current
    return desk !== null && findDisplay(displays, desk) !== displays.find(({ holds }) => holds === 'console')
  }
}
