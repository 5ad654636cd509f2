export const urlOf = ({ file }: { file: string }): string => `/media/${file}`
