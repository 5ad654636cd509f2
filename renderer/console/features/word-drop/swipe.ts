import type { Button } from '@shared/word-drop-commands'

/** In pixels. A pointer that moves less has tapped. */
const TAP_SLOP = 16

interface Point {
  x: number
  y: number
}

/** One touch or drag. Sideways it moves the letter a column for each cell. Downwards it drops the letter on release. */
export class Swipe {
  private way: 'across' | 'down' | null = null
  private columns = 0

  constructor(
    private readonly start: Point,
    private readonly cell: number,
  ) {}

  get isTap(): boolean {
    return this.way === null
  }

  moveTo({ x, y }: Point): Button[] {
    const [across, down] = [x - this.start.x, y - this.start.y]
    if (Math.hypot(across, down) >= TAP_SLOP) this.way ??= Math.abs(across) > Math.abs(down) ? 'across' : 'down'
    if (this.way !== 'across') return []
    const steps = Math.round(across / this.cell) - this.columns
    this.columns += steps
    return Array<Button>(Math.abs(steps)).fill(steps < 0 ? 'left' : 'right')
  }

  endAt({ y }: Point): Button[] {
    return this.way === 'down' && y - this.start.y >= this.cell * 0.7 ? ['drop'] : []
  }
}
