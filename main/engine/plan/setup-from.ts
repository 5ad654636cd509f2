import type { Plan } from '@shared/plan'
import type { Setup } from '../core/setup'

type Occasion = Pick<Setup, 'seed' | 'names' | 'preset' | 'alphabet' | 'seenBefore'>

/** For a plan that has passed its check. */
export function setupFrom(
  { rules, rundown, wheels, prizes, cars, awards, envelopes: stacks }: Plan,
  occasion: Occasion,
): Setup {
  const used = new Set(rundown.flatMap((segment) => (segment.kind === 'round' ? segment.wheel : [])))
  return {
    ...occasion,
    rules,
    rundown,
    wheels: Object.fromEntries(Object.entries(wheels).filter(([name]) => used.has(name))),
    prizes,
    cars,
    ...(awards && { awards }),
    envelopes: stacks.flatMap(({ name = null, count, ...rest }) =>
      Array.from({ length: count }, () => ({ name, ...rest })),
    ),
  }
}
