import type { Segment } from '@shared/show-parts'
import { isFixed } from '../edits/rundown'

export function whyItStays(segment: Segment): string | null {
  if (!isFixed(segment)) return null
  return segment.kind === 'title' ? 'Every show opens on its title card.' : 'Every show ends with its finale.'
}

export function whyItCannotPass(segment: Segment, neighbour: Segment | undefined): string | null {
  return whyItStays(segment) ?? (neighbour ? whyItStays(neighbour) : 'It can go no further.')
}
