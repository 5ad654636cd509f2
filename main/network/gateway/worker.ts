import { parentPort, workerData } from 'node:worker_threads'
import type { GatewayPlan } from '../messages'
import { openGateway } from './gateway'

const port = parentPort
if (port) port.on('message', openGateway(workerData as GatewayPlan, (message) => port.postMessage(message)).tell)
