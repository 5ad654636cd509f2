import { inBrowser } from './device'
import { useConsole } from './store'

/** A mirrored display counts as none. A page in a browser cannot tell who sees it, so it is always offered there. */
export const mayUseOneScreen = (): boolean => inBrowser || useConsole().view.screens.displays.length < 2

/** A class or a family with one display is taken to share it. */
export function assumeOneScreen(): void {
  if (!inBrowser && mayUseOneScreen()) void useConsole().send({ type: 'one-screen', on: true })
}
