import { nameSchema } from '@shared/commands'
import { createTranslator } from '@shared/messages'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isRude } from '../../../main/room/rude-names'
import { madeUpName } from './made-up-name'

test.each(readdirSync('data/languages'))('the names that are made up from %s are varied, and are let in', (file) => {
  const language = file.replace('.json', '')
  const t = createTranslator({ language, ...JSON.parse(readFileSync(`data/languages/${file}`, 'utf8')) })
  const names = Array.from({ length: 1000 }, () => madeUpName(t))
  expect(names.filter((name) => isRude(name, language) || nameSchema.safeParse(name).data !== name)).toEqual([])
  expect(new Set(names).size).toBeGreaterThan(900)
})
