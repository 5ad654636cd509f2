export { figure, tally } from '@shared/tally'
