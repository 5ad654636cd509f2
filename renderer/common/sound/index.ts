export { listOutputs } from './devices'
export { SoundPlayer, type SoundStatus } from './player'
