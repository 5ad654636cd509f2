import { Vector } from './vector'

/** A sparse map from places to stacks of things. It never changes: each change gives a new grid. */
export class Grid<Thing> {
  private constructor(
    readonly width: number,
    readonly height: number,
    private readonly stacks: ReadonlyMap<number, readonly Thing[]>,
  ) {}

  /** A later thing at a place lies on top of an earlier one. */
  static of<Thing>(width: number, height: number, things: Iterable<readonly [Vector, Thing]> = []): Grid<Thing> {
    const stacks = new Map<number, readonly Thing[]>()
    const grid = new Grid(width, height, stacks)
    for (const [place, thing] of things) stacks.set(grid.keyOf(place), [...grid.stackAt(place), thing])
    return grid
  }

  inBounds({ x, y }: Vector): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  /** Every place in bounds, in reading order. */
  places(): Vector[] {
    return Array.from({ length: this.width * this.height }, (_, key) => this.placeOf(key))
  }

  /** Bottom first. Nothing lies out of bounds. */
  stackAt(place: Vector): readonly Thing[] {
    return (this.inBounds(place) && this.stacks.get(this.keyOf(place))) || []
  }

  topAt(place: Vector): Thing | undefined {
    return this.stackAt(place).at(-1)
  }

  /** Every thing with its place, in reading order. */
  entries(): [Vector, Thing][] {
    return [...this.stacks]
      .sort(([a], [b]) => a - b)
      .flatMap(([key, stack]) => stack.map((thing): [Vector, Thing] => [this.placeOf(key), thing]))
  }

  put(place: Vector, thing: Thing): Grid<Thing> {
    return this.withStack(place, [...this.stackAt(place), thing])
  }

  take(place: Vector): Grid<Thing> {
    return this.withStack(place, this.stackAt(place).slice(0, -1))
  }

  private withStack(place: Vector, stack: readonly Thing[]): Grid<Thing> {
    const stacks = new Map(this.stacks)
    if (stack.length > 0) stacks.set(this.keyOf(place), stack)
    else stacks.delete(this.keyOf(place))
    return new Grid(this.width, this.height, stacks)
  }

  private keyOf(place: Vector): number {
    if (!this.inBounds(place)) throw new RangeError(`(${place.toTuple().join(', ')}) is off the grid.`)
    return place.y * this.width + place.x
  }

  private placeOf(key: number): Vector {
    return new Vector(key % this.width, Math.floor(key / this.width))
  }
}
