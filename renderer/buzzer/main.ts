import { createApp } from 'vue'
import { ignoreDoubleTaps } from '../common/double-taps'
import { keepAwake } from '../common/keep-awake'
import '../common/theme/themes.css'
import BuzzerApp from './BuzzerApp.vue'
import { claimDeviceKey } from './device-key'
import './fonts'
import './page.css'

keepAwake()
ignoreDoubleTaps()
void claimDeviceKey().then((device) => createApp(BuzzerApp, { device }).mount('#app'))
