/** 75 seconds is "1:15", and 3,675 is "1:01:15". */
export function formatSeconds(seconds: number): string {
  const two = (count: number): string => String(count).padStart(2, '0')
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`
}

// Created on first use, since loading locale data would slow the start.
let dates: Intl.DateTimeFormat | undefined

export function dateAndTime(iso: string): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  return dates.format(new Date(iso))
}
