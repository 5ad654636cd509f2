export interface SoloScene {
  kind: 'solo'
}

export interface SoloView {
  name: 'solo'
}
