import type { CsvSeparator } from '@shared/importing'

/** What a spreadsheet on this computer most likely expects: semicolons wherever a comma is the decimal point. */
export const localSeparator = (): CsvSeparator => ((0.5).toLocaleString(navigator.languages).includes(',') ? ';' : ',')
