import { Problem } from '../../problem'
import { decodeText } from '../decode'
import { gather } from './gather'
import type { ImportJob, Progress, Reading } from './reading'
import { readText } from './text'

export async function readFile(job: ImportJob, progress?: Progress): Promise<Reading> {
  const text = decodeText(job.bytes)
  if (text.trim() === '') throw new Problem('it is empty')
  if (text.includes('\0')) throw new Problem('it is not text; save it as CSV')
  return gather(readText(text.split(/\r\n?|\n/), job.name, job.choices), job, progress)
}
