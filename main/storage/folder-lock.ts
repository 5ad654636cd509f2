import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { realpathSync, rmSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { errorCode } from '../common/problem'

function addressOf(folder: string): string {
  const name = `wheelhouse-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 16)}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  // Padded, since versions of Node differ in whether the rest of an abstract address counts.
  return process.platform === 'linux' ? `\0${name}`.padEnd(107, '-') : join(tmpdir(), name)
}

async function listen(address: string): Promise<boolean> {
  try {
    const server = createServer((socket) => socket.destroy())
    await once(server.listen(address).unref(), 'listening')
    return true
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return false
    throw error
  }
}

/** Only on a Mac is the address a file, which outlives a killed process. */
async function isLeftOver(address: string): Promise<boolean> {
  if (!address.startsWith('/')) return false
  return once(connect(address), 'connect').then(
    () => false,
    () => true,
  )
}

/**
 * Claims a data folder for this process, against the app and `serve` alike, since two writers would ruin a journal.
 * The claim is a local socket and not a file, so a crash releases it.
 */
export async function claimFolder(folder: string): Promise<boolean> {
  try {
    const address = addressOf(folder)
    if (await listen(address)) return true
    if (!(await isLeftOver(address))) return false
    rmSync(address, { force: true })
    return await listen(address)
  } catch {
    // A system that allows no such socket must not stop the show.
    return true
  }
}

export const alreadyRunning = (folder: string): string =>
  `Wheelhouse is already running with the data folder ${folder}.`
