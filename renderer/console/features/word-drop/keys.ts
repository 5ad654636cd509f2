export const IN_PLAY = { Move: ['←', '→', 'A', 'D'], Hurry: ['↓', 'S'], Drop: ['Space'], Pause: ['P', 'Esc'] }
export const IN_MENUS = { Point: ['↑', '↓'], Change: ['←', '→'], Choose: ['Enter', 'Space'], Back: ['Esc'] }
