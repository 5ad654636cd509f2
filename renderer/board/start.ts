import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../common/theme/fonts'
import BoardApp from './BoardApp.vue'
import './page.css'

await loadFonts()
if (window.board) createApp(BoardApp).use(createPinia()).mount('#app')
else void import('./web/WebBoard.vue').then((page) => createApp(page.default).mount('#app'))
