import { once } from 'node:events'
import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { causeOf } from '../../common/problem'
import { readImport } from './read-import'
import type { ImportJob } from './reading'
import { longListsOf, type WorkerMessage } from './worker-messages'

const PIECE = 5000

async function work(port: MessagePort, job: ImportJob): Promise<void> {
  const post = (message: WorkerMessage): void => port.postMessage(message)
  try {
    const outline = await readImport(job, (progress) => post({ progress }))
    const lists = longListsOf(outline).map((list) => list.splice(0))
    post({ outline })
    for (const [list, all] of lists.entries()) {
      for (let start = 0; start < all.length; start += PIECE) {
        post({ list, items: all.slice(start, start + PIECE) })
        await once(port, 'message')
      }
    }
    post({ done: true })
  } catch (error) {
    post({ problem: causeOf(error) })
  }
}

if (parentPort) void work(parentPort, workerData as ImportJob)
