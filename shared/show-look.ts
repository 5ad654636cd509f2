import type { ShowLook } from './branding'
import type { Look } from './look'
import { urlOf } from './media-url'
import { stageColours } from './palette'
import { namesIn } from './wording'

/** A show's own brand over the host's usual look. High contrast is for a poor projector, so it keeps its colours. */
export function withBrand(usual: Look, { title, currency, logo, colours, backdrop, wording }: ShowLook): Look {
  const isPlain = usual.theme === 'contrast'
  return {
    ...usual,
    ...(title && { title }),
    ...(currency && { currency }),
    ...(logo && { logo: urlOf(logo) }),
    ...(colours && !isPlain && { colours: stageColours(colours) }),
    ...(backdrop && !isPlain && { backdrop: urlOf(backdrop) }),
    ...(wording && { names: namesIn(wording) }),
  }
}
