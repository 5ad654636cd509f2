/** See scripts/build/font-subsets.js. */
declare module '*.ttf?subsets' {
  const subsets: { url: string; unicodeRange: string }[]
  export default subsets
}
