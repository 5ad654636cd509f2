import type { HostKey } from '@shared/keys'
import type { Pad } from '@shared/sound'

/** They are not digits, which are the buzzers whatever is held with them. */
export const PAD_KEYS: Record<Pad, HostKey> = {
  applause: 'Ctrl+A',
  roll: 'Ctrl+D',
  groan: 'Ctrl+G',
  fanfare: 'Ctrl+F',
  'own-1': 'Ctrl+J',
  'own-2': 'Ctrl+K',
  'own-3': 'Ctrl+L',
}

export const STOP_KEY: HostKey = 'Ctrl+S'
