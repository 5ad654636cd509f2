import { ref } from 'vue'

/** What the host has typed for the judge. It is kept here, since keys can come before its field has the focus. */
export const solution = ref('')
