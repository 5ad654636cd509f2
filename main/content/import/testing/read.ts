import { readAlphabets } from '../../packs/alphabets'
import { readFile } from '../read-file'

export const alphabets = readAlphabets('data')

export const alphabetNamed = (wanted) => {
  const { letters, vowels, given } = alphabets.find(({ name }) => name === wanted)
  return { letters, vowels, given }
}

/** A reading, with its puzzles also `listed` as "Category: ANSWER" and its problems as "line: cause". */
export async function read(content, choices = {}, name = '') {
  const reading = await readFile({ name, bytes: Buffer.from(content), choices, alphabets })
  return {
    ...reading,
    table: reading.tables?.find(({ isRead }) => isRead),
    asked: reading.doubts?.map(({ message }) => message),
    listed: reading.pack?.puzzles.map(({ category, answer }) => `${category}: ${answer}`),
    causes: reading.problems?.map(({ line, message }) => `${line}: ${message}`),
  }
}
