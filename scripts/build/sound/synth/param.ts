import { SAMPLE_RATE } from '../../../../renderer/common/sound/recording'

/** A stretch of time: its start in seconds, and its length in samples. */
export interface Span {
  start: number
  length: number
}

export interface Signal {
  render(span: Span): Float32Array
}

/** Whatever signals can be connected to. It gives their sum. */
export class Input implements Signal {
  readonly sources: Signal[] = []

  render(span: Span): Float32Array {
    return this.sources.map((source) => source.render(span)).reduce((sum, samples) => addTo(sum, samples))
  }
}

/** Adds `samples` into `sum`, as far as it has room. */
export function addTo(sum: Float32Array, samples: Float32Array, gain = 1): Float32Array {
  const length = Math.min(sum.length, samples.length)
  for (let index = 0; index < length; index++) sum[index] = (sum[index] ?? 0) + (samples[index] ?? 0) * gain
  return sum
}

interface Change {
  kind: 'set' | 'linear' | 'exponential' | 'target'
  value: number
  time: number
  /** For a target: the share of the distance that is left after each sample. */
  decay?: number
}

/** Every kind of change comes down to a multiplication and an addition for each sample. Returns the next value. */
function fillCurve(values: Float32Array, from: number, factor: number, step: number): number {
  if (factor === 1 && step === 0) {
    values.fill(from)
    return from
  }
  let value = from
  for (let index = 0; index < values.length; index++, value = value * factor + step) values[index] = value
  return value
}

/** A value that changes over time, as Web Audio's AudioParam does. */
export class Param extends Input {
  private readonly changes: Change[] = []

  constructor(private readonly initial: number) {
    super()
  }

  setValueAtTime(value: number, time: number): this {
    return this.add({ kind: 'set', value, time })
  }

  linearRampToValueAtTime(value: number, time: number): this {
    return this.add({ kind: 'linear', value, time })
  }

  exponentialRampToValueAtTime(value: number, time: number): this {
    return this.add({ kind: 'exponential', value, time })
  }

  setTargetAtTime(value: number, time: number, timeConstant: number): this {
    return this.add({ kind: 'target', value, time, decay: Math.exp(-1 / (timeConstant * SAMPLE_RATE)) })
  }

  override render(span: Span): Float32Array {
    const values = this.ownValues(span)
    return this.sources.length > 0 ? addTo(values, super.render(span)) : values
  }

  private ownValues({ start, length }: Span): Float32Array {
    const values = new Float32Array(length)
    let [index, value] = [0, this.initial]
    let [factor, step] = [1, 0]
    for (const { kind, value: goal, time, decay = 1 } of this.changes.toSorted((a, b) => a.time - b.time)) {
      const end = Math.min(length, Math.max(0, Math.round((time - start) * SAMPLE_RATE)))
      if (kind === 'linear') [factor, step] = [1, (goal - value) / (end - index)]
      if (kind === 'exponential') [factor, step] = [(goal / value) ** (1 / (end - index)), 0]
      const reached = fillCurve(values.subarray(index, end), value, factor, step)
      value = kind === 'target' ? reached : goal
      index = end
      factor = decay
      step = goal * (1 - decay)
    }
    fillCurve(values.subarray(index), value, factor, step)
    return values
  }

  private add(change: Change): this {
    this.changes.push(change)
    return this
  }
}
