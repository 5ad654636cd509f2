// Montserrat has no Greek, so Inter stands behind it in every font stack.
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/montserrat/wght.css'

/**
 * Loads every subset. While any is missing, Chromium asks the system for a stand-in at each new size or weight of text,
 * and holds up the layout until it hears.
 */
export const loadFonts = (): Promise<unknown> => Promise.allSettled([...document.fonts].map((face) => face.load()))
