import type { Plan } from '@shared/plan'
import { hasPuzzle, type Segment } from '@shared/show-parts'
import { scaleAmount, stakesOf } from './amounts'
import { SEGMENT_KINDS } from './segment-kinds'

export type TossUp = Segment & { kind: 'toss-up' }
export type AddedKind = Exclude<Segment['kind'], 'title' | 'finale'>

const USUAL_VALUES = { 'toss-up': 1000, everyone: 2000 }
const NUMBERED_ROUND = /^Round \d+$/

export const isFixed = ({ kind }: Pick<Segment, 'kind'>): boolean => kind === 'title' || kind === 'finale'

const indexOf = (rundown: Segment[], id: string): number => rundown.findIndex((segment) => segment.id === id)

export function tossUpsBefore(rundown: Segment[], id: string): TossUp[] {
  return rundown.slice(0, indexOf(rundown, id)).filter((segment) => segment.kind === 'toss-up')
}

/** A segment can depend only on toss-ups that are played before it, and loop only slides that are there. */
function fixReferences(segment: Segment, rundown: Segment[]): Segment {
  const earlier = tossUpsBefore(rundown, segment.id).map(({ id }) => id)
  if (segment.kind === 'toss-up' && segment.sweep) {
    const partners = segment.sweep.with.filter((id) => earlier.includes(id))
    return { ...segment, sweep: partners.length > 0 ? { ...segment.sweep, with: partners } : undefined }
  }
  if (segment.kind === 'break' && segment.loop)
    return { ...segment, loop: segment.loop.filter((id) => indexOf(rundown, id) !== -1) }
  if (segment.kind !== 'round' || typeof segment.startedBy === 'string') return segment
  if (earlier.includes(segment.startedBy.winnerOf)) return segment
  return { ...segment, startedBy: earlier.length > 0 ? 'last-toss-up' : 'next-seat' }
}

function reordered(plan: Plan, rundown: Segment[]): Plan {
  const rounds: Segment[] = rundown.filter(({ kind }) => kind === 'round')
  const renumber = (segment: Segment): Segment =>
    segment.kind === 'round' && NUMBERED_ROUND.test(segment.name)
      ? { ...segment, name: `Round ${rounds.indexOf(segment) + 1}` }
      : segment
  return { ...plan, rundown: rundown.map((segment) => fixReferences(renumber(segment), rundown)) }
}

/** The nearest place to insert at that leaves the title card first and the finale last. */
function inside(rundown: Segment[], index: number): number {
  const first = rundown[0]?.kind === 'title' ? 1 : 0
  const last = rundown.length - (rundown.at(-1)?.kind === 'finale' ? 1 : 0)
  return Math.max(first, Math.min(index, last))
}

export function freeId(rundown: Segment[], kind: AddedKind): string {
  let number = 1
  while (indexOf(rundown, `${kind}-${number}`) !== -1) number++
  return `${kind}-${number}`
}

/** Its defaults come from the segments before it. */
function newSegment(plan: Plan, kind: AddedKind, earlier: Segment[]): Segment {
  const named = { id: freeId(plan.rundown, kind), name: SEGMENT_KINDS[kind].name }
  if (kind === 'toss-up' || kind === 'everyone') {
    const last = earlier.filter((segment) => 'value' in segment).findLast((segment) => segment.kind === kind)
    return { ...named, kind, value: last?.value ?? scaleAmount(USUAL_VALUES[kind], stakesOf(plan)) }
  }
  if (kind === 'slide') return { ...named, kind, heading: '' }
  if (kind !== 'round') return { ...named, kind }
  const wheel = earlier.findLast((segment) => segment.kind === 'round')?.wheel ?? Object.keys(plan.wheels)[0]
  const startedBy = earlier.findLast(hasPuzzle)?.kind === 'toss-up' ? 'last-toss-up' : 'next-seat'
  return { ...named, kind, name: 'Round 1', wheel: wheel ?? 'round-1', startedBy, finalSpin: false }
}

/** A bonus round goes to the end, wherever it is asked for. */
export function addSegment(plan: Plan, kind: AddedKind, afterId: string): Plan {
  const { rundown } = plan
  const index = inside(rundown, kind === 'bonus' ? rundown.length : indexOf(rundown, afterId) + 1)
  return reordered(plan, rundown.toSpliced(index, 0, newSegment(plan, kind, rundown.slice(0, index))))
}

export function removeSegment(plan: Plan, id: string): Plan {
  const kept = plan.rundown.filter((segment) => segment.id !== id || isFixed(segment))
  return reordered(plan, kept)
}

/** `to` is the index that it has afterwards. */
export function moveSegment(plan: Plan, id: string, to: number): Plan {
  const segment = plan.rundown.find((each) => each.id === id)
  if (!segment || isFixed(segment)) return plan
  const others = plan.rundown.filter((each) => each !== segment)
  return reordered(plan, others.toSpliced(inside(others, to), 0, segment))
}

export function withSegment(plan: Plan, segment: Segment): Plan {
  return { ...plan, rundown: plan.rundown.map((each) => (each.id === segment.id ? segment : each)) }
}

/** One for each segment with a puzzle: undefined where it is left to the draw. */
export const pinsOf = ({ rundown }: Plan) => rundown.filter(hasPuzzle).map(({ pin }) => pin)

export function unpinAll(plan: Plan): Plan {
  return { ...plan, rundown: plan.rundown.map((each) => (hasPuzzle(each) ? { ...each, pin: undefined } : each)) }
}
