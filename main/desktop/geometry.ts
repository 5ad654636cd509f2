import { screen, type BrowserWindow, type Display, type Rectangle } from 'electron'

export function windowedBoardBounds({ workArea }: Display): Rectangle {
  const width = Math.min(960, Math.round(workArea.width * 0.6))
  const height = Math.round((width * 9) / 16)
  return { x: workArea.x + workArea.width - width - 24, y: workArea.y + workArea.height - height - 24, width, height }
}

export function centredIn(area: Rectangle, width: number, height: number): Rectangle {
  const [x, y] = [area.x + Math.round((area.width - width) / 2), area.y + Math.round((area.height - height) / 2)]
  return { x, y, width, height }
}

export const consoleBounds = ({ workArea }: Display): Rectangle =>
  centredIn(workArea, Math.min(1600, workArea.width), Math.min(940, workArea.height))

export const isSmall = ({ workArea }: Display): boolean => workArea.width <= 1600

export const displayOf = (window: BrowserWindow): Display => screen.getDisplayMatching(window.getBounds())

/** Compares sizes, since X11 can report a stale corner for a fullscreen window. Scaled displays round their edges. */
export function covers(window: BrowserWindow, { id, bounds }: Display): boolean {
  const { width, height } = window.getBounds()
  return displayOf(window).id === id && Math.abs(width - bounds.width) <= 2 && Math.abs(height - bounds.height) <= 2
}
