/** A number from 0 to 1 that looks random but is the same every time, so that scenery never shifts. */
export function scatter(item: number, trait: number): number {
  const noise = Math.sin(item * 127.1 + trait * 311.7) * 43758.5453
  return noise - Math.floor(noise)
}
