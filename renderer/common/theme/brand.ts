import type { Look } from '@shared/look'

/** For the element that has `data-theme`. `themes.css` mixes all else from these two. */
export const brandStyle = ({ colours }: Pick<Look, 'colours'>): Record<string, string> => ({
  '--key': colours?.key ?? '',
  '--accent': colours?.accent ?? '',
})
