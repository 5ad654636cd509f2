export interface WordDropScene {
  kind: 'word-drop'
}

export interface WordDropView {
  name: 'word-drop'
}
