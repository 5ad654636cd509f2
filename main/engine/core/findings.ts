import type { Finding, PlanPart } from '@shared/plan'

export const stop = (part: PlanPart, text: string, about?: string): Finding => ({ level: 'stop', part, text, about })

export const warning = (part: PlanPart, text: string, about?: string): Finding => ({
  ...stop(part, text, about),
  level: 'warning',
})
