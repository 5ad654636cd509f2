import { inEnglish } from '@shared/messages'
import { planSchema } from '@shared/plan'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { scaleAmount, scalePlan, stakesOf } from './amounts'
import { addSegment, moveSegment, removeSegment, tossUpsBefore, unpinAll, withSegment } from './rundown'
import { playForSweets } from './sweets'
import { withRulesOf, withRundownOf } from './templates'
import { deleteWheel, freeWheelName, isWheelNameTaken, paintOf, renameWheel, swapWedges, withWheel } from './wheels'

const data = (name) => JSON.parse(readFileSync(`data/${name}.json`, 'utf8'))
const planOf = (preset) =>
  planSchema.parse({
    name: 'Quiz night',
    look: {},
    rules: data(`presets/${preset}`).rules,
    rundown: data(`rundowns/${preset}`).segments,
    wheels: Object.fromEntries([1, 2, 3, 4].map((n) => [`round-${n}`, data(`wheels/round-${n}`).wedges])),
    packs: [],
    ...data('prizes'),
  })
const classic = planOf('classic')
const tv = planOf('tv')
const segment = (plan, id) => plan.rundown.find((each) => each.id === id)
const rounds = (plan, field) => plan.rundown.filter(({ kind }) => kind === 'round').map((round) => round[field])

describe('the rundown', () => {
  test('a new round takes after the one before, and the rest are renumbered', () => {
    const plan = addSegment(classic, 'round', 'round-2')
    expect(rounds(plan, 'name')).toEqual(['Round 1', 'Round 2', 'Round 3', 'Round 4', 'Round 5'])
    expect(segment(plan, 'round-5')).toMatchObject({ name: 'Round 3', wheel: 'round-2', startedBy: 'next-seat' })
    expect(segment(addSegment(classic, 'round', 'interviews'), 'round-5').startedBy).toBe('last-toss-up')
  })

  test('Everyone plays is worth what the last one was, and follows the stakes', () => {
    const room = planOf('whole-room')
    const added = addSegment(room, 'everyone', 'everyone-2').rundown.find(({ id }) => !segment(room, id))
    expect(added).toMatchObject({ name: 'Everyone plays', value: 3000 })
    expect(segment(scalePlan(room, -2), 'everyone-1').value).toBe(20)
    expect(segment(addSegment(scalePlan(classic, -2), 'everyone', 'round-1'), 'everyone-1').value).toBe(20)
  })

  test('a name of the host’s is never renumbered', () => {
    const named = withSegment(classic, { ...segment(classic, 'round-3'), name: 'Gran’s round' })
    expect(rounds(removeSegment(named, 'round-1'), 'name')).toEqual(['Round 1', 'Gran’s round', 'Round 3'])
  })

  test('a bonus round is added just before the finale', () => {
    expect(addSegment(removeSegment(classic, 'bonus'), 'bonus', 'title').rundown.at(-2).kind).toBe('bonus')
  })

  test('a starter who no longer plays first is replaced', () => {
    expect(segment(moveSegment(classic, 'toss-up-1', 6), 'round-1').startedBy).toBe('last-toss-up')
    expect(segment(moveSegment(classic, 'round-1', 1), 'round-1').startedBy).toBe('next-seat')
  })

  test('a sweep loses the toss-ups that have gone, and then goes too', () => {
    const double = removeSegment(tv, 'toss-up-3')
    expect(segment(double, 'toss-up-5').sweep).toEqual({ with: ['toss-up-4'], bonus: 4000 })
    expect(segment(removeSegment(double, 'toss-up-4'), 'toss-up-5').sweep).toBeUndefined()
  })

  test('unpinning leaves all else', () => {
    const pinned = withSegment(tv, { ...segment(tv, 'bonus'), pin: { category: 'Thing', answer: 'TOP HAT' } })
    expect(unpinAll(pinned)).toEqual(tv)
  })

  test('no run of edits breaks it', () => {
    const kinds = fc.constantFrom('toss-up', 'round', 'break', 'interviews', 'bonus')
    const edit = fc.tuple(fc.nat(2), fc.nat(), kinds, fc.integer({ min: -2, max: 40 }))
    const holds = fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      let plan = tv
      for (const [way, which, kind, to] of edits) {
        const { id } = plan.rundown[which % plan.rundown.length]
        plan = [addSegment(plan, kind, id), removeSegment(plan, id), moveSegment(plan, id, to)][way]
      }
      const { rundown } = planSchema.parse(plan)
      expect([rundown[0].kind, rundown.at(-1).kind]).toEqual(['title', 'finale'])
      expect(new Set(rundown.map(({ id }) => id)).size).toBe(rundown.length)
      for (const each of rundown) {
        const needed = each.sweep?.with ?? [each.startedBy?.winnerOf ?? []].flat()
        expect(tossUpsBefore(rundown, each.id).map(({ id }) => id)).toEqual(expect.arrayContaining(needed))
      }
    })
    fc.assert(holds, { seed: 7 })
  })
})

describe('wheels', () => {
  test('rounds follow a wheel that is renamed, and it keeps its place', () => {
    const plan = renameWheel(classic, 'round-2', 'Lucky')
    expect(Object.keys(plan.wheels)).toEqual(['round-1', 'Lucky', 'round-3', 'round-4'])
    expect(rounds(plan, 'wheel')).toEqual(['round-1', 'Lucky', 'round-3', 'round-4'])
  })

  test('a deleted wheel hands its rounds on, and the last one stays', () => {
    expect(rounds(deleteWheel(classic, 'round-3'), 'wheel')).toEqual(['round-1', 'round-2', 'round-2', 'round-4'])
    const bare = Object.keys(classic.wheels).reduce(deleteWheel, classic)
    expect(new Set([...Object.keys(bare.wheels), ...rounds(bare, 'wheel')])).toEqual(new Set(['round-4']))
  })

  test('a new name is free, and fits', () => {
    expect(isWheelNameTaken(classic, 'Round 1 wheel')).toBe(true)
    const long = 'W'.repeat(40)
    expect(freeWheelName(withWheel(classic, long, []), long)).toBe(`${'W'.repeat(38)} 2`)
  })

  test('a special that is switched off shows its cash', () => {
    const express = classic.wheels['round-3'][3]
    expect([paintOf(express, classic.rules), paintOf(express, tv.rules).kind]).toEqual([
      { kind: 'cash', value: 700 },
      'express',
    ])
  })

  test('a wedge of nothing can be moved', () => {
    expect(swapWedges([0, 5, 9], 0, 2)).toEqual([9, 5, 0])
  })
})

describe('amounts', () => {
  test('they are rounded, but never from something to nothing', () => {
    expect([0, 1, 49, 250, 640].map((amount) => scaleAmount(amount, -2))).toEqual([0, 1, 1, 3, 6])
  })

  test('scaling reaches money everywhere, and nothing else', () => {
    const plan = scalePlan(tv, 1)
    expect(plan.rules).toMatchObject({ vowelPrice: 2500, bonusSeconds: 10, finalSolveSeconds: 3, bonusCategories: 3 })
    expect(segment(plan, 'toss-up-5')).toMatchObject({ value: 20_000, sweep: { bonus: 40_000 } })
    expect(plan.wheels['round-1'].slice(0, 2)).toEqual([25_000, { special: 'wild', cash: 5000 }])
    expect([plan.prizes[0].value, plan.cars[0].value]).toEqual([62_000, 320_000])
    expect(plan.envelopes[0]).toEqual({ value: 250_000, count: 12 })
    expect(scalePlan(plan, -1)).toEqual(tv)
  })

  test('playing for sweets makes a whole show, and a second press changes nothing', () => {
    const plan = planSchema.parse(playForSweets(classic, inEnglish))
    expect([plan.wheels['round-1'][0], plan.rules.vowelPrice, plan.look.currency.after]).toEqual([25, 3, ' sweets'])
    expect(plan.envelopes.reduce((sum, { count }) => sum + count, 0)).toBe(24)
    expect(plan.rules.specials).toEqual(classic.rules.specials.filter((special) => special !== 'million'))
    expect(playForSweets(plan, inEnglish)).toEqual(plan)
  })

  test('what comes from a template suits the stakes', () => {
    const sweets = deleteWheel(playForSweets(classic, inEnglish), 'round-4')
    expect([stakesOf(classic), stakesOf(sweets)]).toEqual([0, -2])
    expect(withRulesOf(classic, tv).rules).toEqual(tv.rules)
    expect(withRulesOf(sweets, tv).rules).toMatchObject({ vowelPrice: 3, solverMinimum: 10, bonusSeconds: 10 })
    const restarted = withRundownOf(sweets, tv)
    expect([segment(restarted, 'toss-up-1').value, restarted.wheels['round-4'][0]]).toEqual([10, 50])
  })
})
