import inter600 from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?subsets'
import montserrat800 from '@expo-google-fonts/montserrat/800ExtraBold/Montserrat_800ExtraBold.ttf?subsets'

/** The whole room loads this page at once, so it has two faces, and fetches a script only when it has to show it. */
const FACES = [
  { family: 'Inter', weight: '600', subsets: inter600 },
  { family: 'Montserrat', weight: '800', subsets: montserrat800 },
]

for (const { family, weight, subsets } of FACES) {
  for (const { url, unicodeRange } of subsets)
    document.fonts.add(new FontFace(family, `url("${url}")`, { unicodeRange, weight, display: 'swap' }))
}
