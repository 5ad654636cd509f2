/** A place, or a move from one. `x` runs to the right, and `y` down. */
export class Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  plus({ x = 0, y = 0 }: { x?: number; y?: number }): Vector {
    return new Vector(this.x + x, this.y + y)
  }

  equals(other: Vector): boolean {
    return this.x === other.x && this.y === other.y
  }

  toTuple(): [x: number, y: number] {
    return [this.x, this.y]
  }
}
