import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { errorCode, Problem } from '../../common/problem'
import type { Imported, ImportReader } from './read-import'
import { longListsOf, type WorkerMessage } from './worker-messages'

const MEMORY_LIMIT_MB = 1024

/** Reads each file on a thread of its own, so that no window waits and a cancel is immediate. */
export function backgroundReader(buildRoot: string): ImportReader {
  return async (job, progress, stop) => {
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB }
    const worker = new Worker(join(buildRoot, 'main', 'import-worker.js'), { workerData: job, resourceLimits })
    stop.addEventListener('abort', () => void worker.terminate())
    let imported: Imported | undefined
    try {
      return await new Promise<Imported>((resolve, reject) => {
        worker.on('error', (error) =>
          reject(errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new Problem('it takes too much memory') : error),
        )
        worker.on('message', (message: WorkerMessage) => {
          if ('progress' in message) progress(message.progress)
          else if ('problem' in message) reject(new Problem(message.problem))
          else if ('outline' in message) imported = message.outline
          else if (imported && 'done' in message) resolve(imported)
          else if (imported && 'list' in message) {
            longListsOf(imported)[message.list]?.push(...message.items)
            setImmediate(() => worker.postMessage('more'))
          }
        })
      })
    } finally {
      void worker.terminate()
    }
  }
}
