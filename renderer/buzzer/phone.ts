import type { Refusal } from '@shared/commands'
import { isMessageKey, type Translator } from '@shared/messages'
import { fitsIn } from '@shared/names'
import type { PhoneMessage, PhoneView, Reply } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import { MAX_NAME_LENGTH } from '@shared/vocabulary'
import { inject, provide, type InjectionKey } from 'vue'
import type { Link } from '../common/link'

export type Seated = Extract<PhoneView['you'], { state: 'seated' }>

/** How any part of the page speaks to the server. */
export interface Phone {
  device: string
  readonly isOnline: boolean
  send(command: PhoneCommand): Promise<Reply>
  /** A refusal in the show's language. `name` is the one that was sent, if any. */
  explain(refusal: Refusal, name?: string): string
}

const PHONE: InjectionKey<Phone> = Symbol('phone')

export function providePhone(device: string, link: Link<PhoneMessage>, t: Translator): Phone {
  const phone: Phone = {
    device,
    get isOnline() {
      return link.state.value === 'open'
    },
    send: (command) => link.send(command),
    explain({ refused, message }, name) {
      const count = MAX_NAME_LENGTH
      if (refused === 'malformed' && name !== undefined)
        return t(fitsIn(name.trim(), count) ? 'phone.name-empty' : 'phone.name-long', { count })
      // The server translates the refusals that the catalogs have, and gives any other in English.
      return isMessageKey(`refusal.${refused}`) ? message : t('phone.try-again')
    },
  }
  provide(PHONE, phone)
  return phone
}

export function usePhone(): Phone {
  const phone = inject(PHONE)
  if (!phone) throw new Error('No phone has been provided.')
  return phone
}
