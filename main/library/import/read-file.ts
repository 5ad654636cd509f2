import type { ImportJob, Progress, Reading } from './reading'

export async function readFile(job: ImportJob, progress?: Progress): Promise<Reading> {
  throw new Error(`Not written: ${job.name} ${progress}`)
}
