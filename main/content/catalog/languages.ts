import { brandingSchema } from '@shared/branding'
import { createTranslator, ENGLISH, type Translator, type TranslatorOptions } from '@shared/messages'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { Problem } from '../../common/problem'
import { filesIn } from '../../storage/folders'
import { readJsonFile } from '../../storage/read-json'
import { prizesFile } from './schemas'

const languageFile = z.strictObject({
  /** The name of one in `alphabets.json`. */
  alphabet: z.string(),
  currency: brandingSchema.shape.currency,
  samples: prizesFile.optional(),
  messages: z.record(z.string(), z.string()),
})

type Language = z.infer<typeof languageFile>

/** The files of `data/languages`. Each is read when it is first wanted. */
export class Languages {
  readonly codes: string[]
  private readonly files = new Map<string, Language>()
  private last: { key: string; translator: Translator } | null = null

  constructor(private readonly folder: string) {
    this.codes = filesIn(folder, '.json').map((name) => basename(name, '.json'))
  }

  /** Throws if there is no such language, or its file cannot be used. */
  read(code: string): Language {
    if (!this.codes.includes(code))
      throw new Problem(`There is no language called "${code}". Choose from ${this.codes.join(', ')}.`)
    const file = this.files.get(code) ?? readJsonFile(join(this.folder, `${code}.json`), languageFile)
    this.files.set(code, file)
    return file
  }

  /** A show made on another machine may name a language that this one lacks. It is then played in English. */
  usable(code = ENGLISH): string {
    try {
      this.read(code)
      return code
    } catch {
      return ENGLISH
    }
  }

  get(code?: string): Language {
    return this.read(this.usable(code))
  }

  /** The same one for as long as the options are the same, since it keeps the messages that it has compiled. */
  translator(options: Omit<TranslatorOptions, 'messages'>): Translator {
    const { language, currency, wording } = options
    const key = JSON.stringify([language, currency, wording])
    if (this.last?.key !== key)
      this.last = { key, translator: createTranslator({ ...options, messages: this.get(language).messages }) }
    return this.last.translator
  }
}
