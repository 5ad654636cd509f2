import { DEFAULT_LOOK, type Look } from '@shared/look'
import { createTranslator, ENGLISH, inEnglish, nearestLanguage, type Messages, type Translator } from '@shared/messages'
import { DOLLARS, type Currency } from '@shared/money'
import { computed, inject, provide, shallowReactive, watch, type InjectionKey } from 'vue'

interface LanguageFile {
  currency: Currency
  messages?: Messages
}

/** English is part of every page. Any other language is fetched when it is first wanted. */
const FILES = import.meta.glob<LanguageFile>(['../../data/languages/*.json', '!**/en.json'], { import: 'default' })
const LOADERS = new Map(Object.entries(FILES).map(([path, load]) => [path.replace(/.*\/|\.json$/g, ''), load]))
const IN_ENGLISH: LanguageFile = { currency: DOLLARS }

const loaded = shallowReactive(new Map([[ENGLISH, IN_ENGLISH]]))
const TRANSLATOR: InjectionKey<Translator> = Symbol('translator')

export const LANGUAGES = [ENGLISH, ...LOADERS.keys()]

/** For a page that has not been sent a view yet. */
export const lookBeforeView = (): Look => ({
  ...DEFAULT_LOOK,
  language: nearestLanguage(navigator.languages, LANGUAGES),
})

/** Undefined until it has come. English stands in for a file that cannot be had. */
export function languageFile(language: string): LanguageFile | undefined {
  if (!loaded.has(language)) {
    const file = LOADERS.get(language)?.().catch(() => undefined)
    void Promise.resolve(file).then((found) => loaded.set(language, found ?? IN_ENGLISH))
  }
  return loaded.get(language)
}

/**
 * Gives a component and all within it a translator that follows `look`. Until `isReady`, the first catalog is on its
 * way. At a change of language, the old one stays until the new one has come.
 */
export function provideTranslator(look: () => Pick<Look, 'language' | 'currency' | 'names'>) {
  // Every view brings a new look, which must not redraw every word.
  const wanted = computed(() => JSON.stringify([look().language, look().currency, look().names]))
  const state = shallowReactive({ current: inEnglish, isReady: false })
  const file = computed(() => languageFile(look().language))

  watch(
    [wanted, file],
    () => {
      if (!file.value) return
      const { language, currency, names } = look()
      state.current = createTranslator({ language, currency, messages: file.value.messages, wording: names })
      state.isReady = true
    },
    { immediate: true },
  )

  const t = new Proxy(inEnglish, {
    apply: (_target, _this, message) => Reflect.apply(state.current, null, message),
    get: (_target, member) => Reflect.get(state.current, member),
  })
  provide(TRANSLATOR, t)
  return { t, isReady: computed(() => state.isReady) }
}

/** English where none is provided, as for a wheel's thumbnail. Call its members through it, so that they stay current. */
export const useTranslator = (): Translator => inject(TRANSLATOR, inEnglish)
