import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../app/testing/test-app'
import { claimFolder } from './folder-lock'

test('a folder can be claimed once, by whatever name', async () => {
  const [folder, other] = [scratchFolder(), scratchFolder()]
  symlinkSync(folder, join(other, 'alias'), 'junction')
  const claims = []
  for (const path of [folder, folder, join(other, 'alias'), other]) claims.push(await claimFolder(path))
  expect(claims).toEqual([true, false, false, true])
})
