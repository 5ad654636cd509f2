import type { Refusal } from '@shared/commands'
import type { z } from 'zod'

/** A failure that the user can mend. Its message is one line that names the cause. */
export class Problem extends Error {}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function causeOf(error: unknown): string {
  return (
    SYSTEM_CAUSES[errorCode(error)] ?? (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ')
  )
}

export const faultOf = (error: unknown): Refusal => ({
  refused: 'fault',
  message: `That did not work: ${causeOf(error)}`,
})

/** The sentence is for a person, and the field's path for a script. */
export function malformedBy({ issues: [issue] }: z.ZodError): Refusal {
  const field = issue?.path.join('.').slice(0, 300)
  return {
    refused: 'malformed',
    message: issue?.message.slice(0, 300) ?? 'That is no command.',
    ...(field && { field }),
  }
}

/** For a file, where the path is the way to find the fault. */
export function firstIssue(error: z.ZodError): string {
  const [issue] = error.issues
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
}
