/** 75 seconds is "1:15", and 3,675 is "1:01:15". */
export function formatSeconds(seconds: number): string {
  const two = (count: number): string => String(count).padStart(2, '0')
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`
}

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function dateAndTime(iso: string): string {
  return DATES.format(new Date(iso))
}
