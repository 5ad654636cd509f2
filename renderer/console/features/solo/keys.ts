export const SOLO_KEYS = {
  Space: 'Spin, skip the spin, or go on to the next puzzle',
  'A to Z': 'Call a consonant, buy a vowel, or fill in a tile',
  Enter: 'Start a solution, and lock it in once every tile is filled',
  Backspace: 'Erase a letter of the solution',
  Esc: 'Put the solution aside, or go home. The game is kept.',
  'Ctrl+G': 'Give up',
  'Ctrl+O': 'Choose a pack or open a file',
  'Ctrl+Z': 'Undo a reset of the total',
  'Ctrl+M': 'Mute',
  '?': 'This sheet',
}
