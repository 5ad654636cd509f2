// Montserrat has no Greek, so Inter stands behind it in every font stack.
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/montserrat/wght.css'
