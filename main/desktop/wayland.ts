import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Wayland does not let a program put a window on a chosen display, and its X11 layer does. */
export function needsX11(args: string[], { DISPLAY, WAYLAND_DISPLAY, XDG_SESSION_TYPE }: NodeJS.ProcessEnv): boolean {
  const isWayland = XDG_SESSION_TYPE === 'wayland' || Boolean(WAYLAND_DISPLAY)
  return isWayland && Boolean(DISPLAY) && !args.some((arg) => arg.startsWith('--ozone-platform='))
}

/**
 * Chromium picks its platform before any script runs, so only a new process can change it. `app.relaunch` will not do:
 * its helper dies with an AppImage's mount. False if the new process could not be started.
 */
export async function restartOnX11(args: string[]): Promise<boolean> {
  const { APPIMAGE, APPDIR } = process.env
  // These variables may be inherited from a terminal that is itself an AppImage.
  const program = APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : process.execPath
  const child = spawn(program, ['--ozone-platform=x11', ...args], { detached: true, stdio: 'inherit' })
  return once(child, 'spawn').then(
    () => true,
    () => false,
  )
}
