import { parentPort, workerData } from 'node:worker_threads'
import type { GatewayOptions } from '../messages'
import { openGateway } from './gateway'

const port = parentPort
if (port) port.on('message', openGateway(workerData as GatewayOptions, (message) => port.postMessage(message)).tell)
