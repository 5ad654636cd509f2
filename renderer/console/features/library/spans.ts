import type { Span } from '@shared/workshop-commands'

/** A selection is kept as spans that do not overlap, so that selecting 200,000 rows costs no more than one. */
export const sizeOf = (spans: Span[]): number => spans.reduce((sum, [from, to]) => sum + to - from, 0)

export const holds = (spans: Span[], place: number): boolean => spans.some(([from, to]) => from <= place && place < to)

/** Includes both ends, which may come in either order. */
export const between = (one: number, other: number): Span => [Math.min(one, other), Math.max(one, other) + 1]

function without(spans: Span[], [start, end]: Span): Span[] {
  const pieces = spans.flatMap(([from, to]): Span[] => [
    [from, Math.min(to, start)],
    [Math.max(from, end), to],
  ])
  return pieces.filter(([from, to]) => from < to)
}

export const including = (spans: Span[], span: Span): Span[] => [...without(spans, span), span]

export function toggled(spans: Span[], place: number): Span[] {
  return (holds(spans, place) ? without : including)(spans, between(place, place))
}
