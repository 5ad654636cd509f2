import inter400 from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'
import inter600 from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf'
import inter700 from '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf'
import inter800 from '@expo-google-fonts/inter/800ExtraBold/Inter_800ExtraBold.ttf'
import montserrat800 from '@expo-google-fonts/montserrat/800ExtraBold/Montserrat_800ExtraBold.ttf'
import montserrat900 from '@expo-google-fonts/montserrat/900Black/Montserrat_900Black.ttf'

/**
 * One whole file for each weight, since Chromium copies a variable font for every size and weight of text.
 * Montserrat has no Greek, so Inter stands behind it in every font stack.
 */
const FAMILIES = {
  Inter: { 400: inter400, 600: inter600, 700: inter700, 800: inter800 },
  Montserrat: { 800: montserrat800, 900: montserrat900 },
}

for (const [family, files] of Object.entries(FAMILIES)) {
  for (const [weight, file] of Object.entries(files))
    document.fonts.add(new FontFace(family, `url("${file}")`, { weight, display: 'swap' }))
}

/**
 * Loads every weight of a family, or of all, up front. While one is missing, Chromium blocks layout to look up a
 * fallback font at each new size of text.
 */
export const loadFonts = (only?: keyof typeof FAMILIES): Promise<unknown> =>
  Promise.allSettled([...document.fonts].filter(({ family }) => family === (only ?? family)).map((face) => face.load()))
