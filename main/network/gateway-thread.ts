import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { causeOf } from '../common/problem'
import type { GatewayOpener, GatewayOptions } from './messages'

/** All parsing, checking and sending is on a thread of its own, so that no client can hold up the show. */
export function gatewayThread(buildRoot: string): GatewayOpener {
  return (options, hear) => {
    const workerData: GatewayOptions = { ...options, pagesFolder: join(buildRoot, 'renderer') }
    const worker = new Worker(join(buildRoot, 'main', 'gateway-worker.js'), { workerData })
    worker.on('message', hear)
    worker.on('error', (error) => hear({ type: 'failed', code: 'crashed', cause: causeOf(error) }))
    return {
      tell: (message) => worker.postMessage(message),
      close: () => worker.off('message', hear).terminate(),
    }
  }
}
