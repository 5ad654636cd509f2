import { assetsIn, type Asset } from './assets'
import type { Finding, Plan } from './plan'

/** A warning for each of a plan's files that has a fault, at the place in the builder where it is used. */
export function checkAssets(plan: Plan, faultOf: (asset: Asset) => string | false | undefined): Finding[] {
  const places = [
    ...plan.rundown.map((segment) => ({
      part: 'rundown' as const,
      about: segment.id,
      of: segment.name,
      holder: segment,
    })),
    { part: 'prizes' as const, about: 'brand', of: 'the brand', holder: plan.look },
    ...(['prizes', 'cars', 'envelopes', 'awards'] as const).map((list) => ({
      part: 'prizes' as const,
      about: list,
      of: 'a prize',
      holder: plan[list],
    })),
  ]
  return places.flatMap(({ part, about, of, holder }) =>
    assetsIn(holder).flatMap((asset): Finding[] => {
      const fault = faultOf(asset)
      return fault
        ? [
            {
              level: 'warning',
              part,
              about,
              text: `“${asset.name}”, for ${of}, ${fault}. Choose it again, or another.`,
            },
          ]
        : []
    }),
  )
}
