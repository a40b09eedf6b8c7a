// The files under stored/ are as release 1.0 wrote them.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { ROOT } from '../support/programs.js'
import { OUTPUT, plain, TABLE } from '../support/tables.js'

const PLAIN = 'testslist.cmake'
const stored = (name) => fs.readFileSync(path.join(ROOT, '__tests__/stored', name), 'utf8')

function upgraded() {
  const folder = new Folder({
    [TABLE]: stored('saxpy-1.0.csv'),
    [PLAIN]: stored('saxpy-1.0.cmake'),
    [OUTPUT]: `include(${PLAIN})\n`,
  })
  folder.commit()
  return folder
}

describe('an output of release 1.0', () => {
  test('is one stale file, which generate makes what it would write afresh', async () => {
    const folder = upgraded()
    expect(await folder.errors()).toEqual(['stale-file'])
    expect((await folder.rig('check')).stdout).not.toContain('cmake-rig import')
    const text = (await folder.generate()).read(PLAIN)
    expect(text).not.toContain('LAUNCHER')
    expect((await folder.remove(PLAIN).generate('--force')).read(PLAIN)).toBe(text)
  })

  test('takes an edit to a row in the same step, and stops at an edit to its block', async () => {
    const row = await upgraded().replace(TABLE, 'cuda,1,30', 'cuda,0.5,45').generate()
    expect(row.read(PLAIN)).toMatch(/TIMEOUT 45\s+LABELS "gpu"\s+MEASUREMENT "cmake-rig-gpus=0.5"/)

    const block = upgraded().replace(PLAIN, '"1,gpus:1"', '"2,gpus:1"')
    expect(await block.errors()).toContain('output-edited gpu_small')
    await block.rig('import')
    expect(block.read(TABLE)).toContain('cuda,2,30')
    expect(await (await block.generate()).errors()).toEqual([])
  })

  test('keeps the launcher for as long as a kept block uses it', async () => {
    const folder = upgraded()
      .replace(PLAIN, 'if(WITH_GPU)', '# cmake-rig: keep\n$&')
      .replace(TABLE, 'gpu_small', '# $&')
    await folder.generate()
    expect(folder.read(PLAIN).match(/CMAKE_RIG_GPU_LAUNCHER/g)).toHaveLength(2)
    expect(await folder.errors()).toEqual([])
  })

  test('gets the 0 of a row, for which nothing was written', async () => {
    const folder = await plain('name,command,gpus,envs', 'a,true,,CUDA_VISIBLE_DEVICES=').generate()
    folder.replace(TABLE, 'true,', 'true,0').commit()
    expect(await folder.errors()).toEqual(['test-differs a'])
    expect((await folder.generate()).read(PLAIN)).toContain('cmake-rig-gpus=0')
  })
})
