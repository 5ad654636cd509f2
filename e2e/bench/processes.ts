import { readdirSync, readFileSync } from 'node:fs'

const TICK_MS = 10

/** Empty for a process that has just gone. */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}

/** Linux's fields for a process, from its state on. */
const statOf = (pid) => read(pid, 'stat').split(') ').at(-1).split(' ').map(Number)

/** A process and all that descend from it, zygotes included. */
function familyOf(root) {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), statOf(pid)[1]])
  const from = (pid) => [pid, ...parents.filter(([, parent]) => parent === pid).flatMap(([child]) => from(child))]
  return from(root)
}

export const sum = (values) => values.reduce((total, value) => total + value, 0)

/** The processor time of a family so far, with that of the members that have ended. */
export const cpuMs = (root) => sum(familyOf(root).flatMap((pid) => statOf(pid).slice(11, 15))) * TICK_MS

/** Each member's proportional set size, which counts a shared page once over all who share it. */
export function memoryOf(root) {
  const processes = familyOf(root).map((pid) => {
    const rollup = read(pid, 'smaps_rollup')
    const megabytes = (field) => Number(new RegExp(`^${field}: +(\\d+)`, 'm').exec(rollup)?.[1] ?? 0) / 1024
    const command = read(pid, 'cmdline')
    const type = (/--utility-sub-type=(\w+)/.exec(command) ?? /--type=([\w-]+)/.exec(command))?.[1] ?? 'main'
    return { pid, type, pssMb: megabytes('Pss'), heapMb: megabytes('Pss_Anon'), sharedMb: megabytes('Pss_Shmem') }
  })
  return { pssMb: sum(processes.map(({ pssMb }) => pssMb)), processes }
}
