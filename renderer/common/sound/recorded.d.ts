/** Made by scripts/build/recordings.js. */
declare module '*/clips?recorded' {
  const clips: Record<import('./clips').ClipName, import('./recording').BuiltIn>
  export default clips
}
