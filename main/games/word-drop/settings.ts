import type { Translator } from '@shared/messages'
import { SPEEDS, type Choice, type WordDropSettings } from '@shared/word-drop'
import { z } from 'zod'

const span = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index)

export const minutesOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`

type Setting = keyof WordDropSettings
type Range<Value> = { values: Value[]; print(value: Value, t: Translator): string }

const RANGES: { [Name in Setting]: Range<WordDropSettings[Name]> } = {
  width: { values: span(5, 13), print: String },
  height: { values: span(6, 14), print: String },
  speed: { values: Object.keys(SPEEDS) as (keyof typeof SPEEDS)[], print: (id, t) => t(`drop.speed.${id}`) },
  water: { values: [false, true], print: (on, t) => t(on ? 'drop.on' : 'drop.off') },
  seconds: { values: [30, 45, 60, 90, 120, 180, 300], print: minutesOf },
}

export const SETTINGS = Object.keys(RANGES) as Setting[]

export const settingsSchema = z.object({
  width: z.literal(RANGES.width.values).default(9),
  height: z.literal(RANGES.height.values).default(9),
  speed: z.literal(RANGES.speed.values).default('normal'),
  water: z.boolean().default(false),
  seconds: z.literal(RANGES.seconds.values).default(120),
})

export function choiceFor<Name extends Setting>(settings: WordDropSettings, name: Name, t: Translator): Choice {
  const { values, print } = RANGES[name]
  const label = t(`drop.setting.${name as Setting}`)
  const at = values.indexOf(settings[name])
  return { id: name, label, detail: print(settings[name], t), range: { less: at > 0, more: at < values.length - 1 } }
}

/** A step down or up, which stops at either end. `round` is a step up that starts again from the least. */
export function adjusted<Name extends Setting>(settings: WordDropSettings, name: Name, by: -1 | 1 | 'round') {
  const { values } = RANGES[name]
  const at = values.indexOf(settings[name])
  return { ...settings, [name]: values[by === 'round' ? (at + 1) % values.length : at + by] ?? settings[name] }
}
