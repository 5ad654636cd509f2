#!/usr/bin/env node
import { buildIfNeeded, fail, installIfNeeded, ROOT } from './provision.js'

const [command, ...args] = process.argv.slice(2)

if (command === 'check') {
  installIfNeeded()
  buildIfNeeded()
  const { check } = await import('../out/main/check.js')
  const { exitCode, stdout, stderr } = await check(args, ROOT).catch((error) => fail(error.message))

  // A reader such as `head` may leave early.
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error) => error.code === 'EPIPE' || fail(`Cannot print: ${error.message}.`))
  // To call `exit` would cut off what a pipe has not yet taken.
  process.exitCode = exitCode
  process.stdout.write(stdout, () => process.stderr.write(stderr))
} else {
  // Unlike `npm start`, this runs in the user's folder, whatever an outer npm has said.
  process.env.INIT_CWD = process.cwd()
  await import('./start.js')
}
