import { parentPort, workerData } from 'node:worker_threads'
import { runnerImport } from 'vite'

const { entry, config, names } = workerData
const { module } = await runnerImport(entry, config)
const recorded = {}
for (const name of names) {
  const { mp3, ...facts } = await module.record(module.SCORES[name])
  recorded[name] = { facts, mp3: Buffer.concat(mp3).toString('base64') }
}
parentPort.postMessage(recorded)
