import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { findClashes } from '../../src/generate/ports/clashes.js'
import { PortPool } from '../../src/generate/ports/pool.js'
import { Folder } from '../support/folder.js'
import { needing, runs } from '../support/programs.js'
import { OUTPUT, paddle, paddleFiles, portsIn, python, shell, TABLE } from '../support/tables.js'

const [a, b, c] = ['test_a', 'test_b', 'test_c'].map((name) => shell(name))
const start = () => paddle(a, b).generate()
const change = (folder, ...rows) => folder.write(paddleFiles(rows)).generate('--prune')

describe('ports', () => {
  test('a new row gets free ports wherever it stands, and -i renumbers nothing', async () => {
    const folder = await start()
    folder.write(paddleFiles([c, a, b]))
    expect((await folder.rig('-d', '.', '-i', '.')).status).toBe(0)
    expect(portsIn(folder)).toEqual({ test_c: 21204, test_a: 21200, test_b: 21202 })
  })

  test('a new row respects the widths of the others', async () => {
    const wide = shell('test_b', { num_port: 8 })
    const folder = await paddle(a, wide).generate()
    await change(folder, a, c, wide)
    expect(portsIn(folder).test_c).toBe(21210)
  })

  test('a row that grows moves alone, and says so', async () => {
    const folder = await start()
    folder.write(paddleFiles([shell('test_a', { num_port: 8 }), b]))
    expect((await folder.report('check')).errors).toMatchObject([
      { code: 'port-overlap', message: expect.stringMatching(/test_a.*test_b/) },
    ])
    expect((await folder.rig('generate')).stdout).toContain('moved test_a from port 21200 to 21204')
    expect(portsIn(folder)).toEqual({ test_a: 21204, test_b: 21202 })
  })

  test('removing the highest row frees its range', async () => {
    const folder = await start()
    await change(folder, a)
    await change(folder, a, c)
    expect(portsIn(folder)).toEqual({ test_a: 21200, test_c: 21202 })
  })

  test('a blank count is port 0 until a count appears', async () => {
    const folder = await paddle(a, shell('test_b', { num_port: '' })).generate()
    expect(portsIn(folder).test_b).toBe(0)
    expect(portsIn(await change(folder, a, b)).test_b).toBe(21202)
  })

  test('appending row after row leaves no holes, and a rerun passes', async () => {
    const rows = Array.from({ length: 100 }, (_, index) => shell(`test_${index}`))
    const folder = await paddle(...rows).generate()
    for (let index = 100; index < 110; index++)
      await change(folder, ...rows, (rows[index] = shell(`test_${index}`)))
    expect(portsIn(folder).test_109).toBe(21418)
    const wide = await paddle(shell('test_a', { num_port: 1000 }), b).generate()
    expect(await wide.errors()).toEqual([])
  })

  test('a range may not pass the end of the pool', async () => {
    expect(
      await paddle(shell('test_a', { num_port: 1799 }), shell('test_b', { num_port: 8 })).errors(),
    ).toContain('ports-exhausted test_b')
    expect(await paddle(shell('test_a', { num_port: 70000 })).errors()).toContain('bad-cell test_a')
  })

  test('two branches that took one port: the later path moves, whichever is asked about', async () => {
    const x = await new Folder(paddleFiles([shell('test_x')], 'x')).generate()
    const y = await new Folder(paddleFiles([shell('test_y')], 'y')).generate()
    x.write({ ...paddleFiles([shell('test_y')], 'y'), [`y/${OUTPUT}`]: y.read(`y/${OUTPUT}`) })
    expect(await x.errors()).toEqual(['port-overlap test_y'])
    expect(await x.errors('x')).toEqual([])
    expect(await x.errors('y')).toEqual(['port-overlap test_y'])
    expect(portsIn(await x.generate(), `y/${OUTPUT}`)).toEqual({ test_y: 21202 })
  })

  needing('git')(
    'a conflict in the output is rebuilt with the ports, comments and kept blocks of both sides',
    async () => {
      const folder = await start()
      folder.git('config', 'merge.conflictStyle', folder.commit() && 'diff3')
      for (const name of ['test_x', 'test_y']) {
        folder.git('checkout', '--quiet', '-b', name, 'main')
        await change(folder, a, b, shell(name))
        folder.append(OUTPUT, `# cmake-rig: keep\nmessage(${name})\n# after ${name}\n`).commit()
      }
      expect(() => folder.git('merge', 'test_x')).toThrow('CONFLICT')
      expect((await folder.report('check')).errors).toMatchObject([
        { code: 'bad-table', message: expect.stringContaining('merge conflict') },
      ])
      await folder.write(paddleFiles([a, b, shell('test_x'), shell('test_y')])).generate()
      expect(portsIn(folder)).toEqual({
        test_a: 21200,
        test_b: 21202,
        test_x: 21206,
        test_y: 21204,
      })
      for (const name of ['test_x', 'test_y'])
        expect(folder.read(OUTPUT)).toMatch(
          new RegExp(`keep\nmessage\\(${name}\\)[^]*# after ${name}`),
        )
      expect(await folder.errors()).toEqual([])
    },
  )

  test('rows of one name that exclude each other share the wider range', async () => {
    const folder = await paddle(
      shell('test_a', { arch: 'gpu' }),
      shell('test_a', { arch: 'rocm', num_port: 8 }),
      b,
    ).generate()
    expect(folder.read(OUTPUT).match(/\d{5}/g)).toEqual(['21200', '21200', '21208'])
    expect((await folder.report('check')).diagnostics).toEqual([])
    expect(await paddle(a, a).errors()).toContain('duplicate-test test_a')
    expect(
      await paddle(
        shell('test_a', { conditions: 'X' }),
        shell('test_a', { conditions: 'NOT X' }),
      ).findings('warning'),
    ).toEqual([])
  })

  test('one name in two folders gets two ranges and a warning', async () => {
    const folder = await new Folder({
      ...paddleFiles([a], 'x'),
      ...paddleFiles([a], 'y'),
    }).generate('x')
    await folder.generate('y')
    expect(portsIn(folder, `x/${OUTPUT}`)).toEqual({ test_a: 21200 })
    expect(portsIn(folder, `y/${OUTPUT}`)).toEqual({ test_a: 21202 })
    expect(await folder.findings('warning')).toEqual(['shared-name test_a'])
  })

  test.each([
    ['21200', /test_a/],
    ['80', /pool/],
  ])('a port edited to %s is reported', async (port, cause) => {
    const folder = await start()
    expect((await folder.replace(OUTPUT, '21202', port).report('check')).errors).toMatchObject([
      { code: 'port-overlap', test: 'test_b', message: expect.stringMatching(cause) },
    ])
  })

  test('a port typed into envs is refused beside a count, and held without one', async () => {
    const envs = 'PADDLE_DIST_UT_PORT=21200'
    expect(await paddle(shell('test_a', { envs })).errors()).toContain('bad-cell test_a')
    const folder = await paddle(python('test_a', { envs }), b).generate()
    expect(portsIn(folder)).toEqual({ test_b: 21201 })
    expect(await folder.errors()).toEqual([])
  })

  test('kept blocks, other CMake files and excluded tables hold their ports, and comments do not', async () => {
    const folder = await new Folder(
      paddleFiles([shell('test_old', { num_port: 4 })], 'old'),
    ).generate()
    folder.write({
      ...paddleFiles([a], 'new'),
      'other/tests.cmake': 'set(E TEST_PORT=21300) # TEST_PORT=21400\n',
    })
    expect(portsIn(await folder.generate('--exclude', 'old'), `new/${OUTPUT}`)).toEqual({
      test_a: 21301,
    })
    folder.append(
      `new/${OUTPUT}`,
      '# cmake-rig: keep\nadd_custom_test(test_k ENVS "PADDLE_DIST_UT_PORT=21302")\n',
    )
    expect(await folder.errors()).toEqual(['port-overlap test_a'])
  })

  test('a test that moves to another folder keeps its port', async () => {
    const folder = await new Folder(paddleFiles([a, b], 'x')).generate()
    await folder.write({ ...paddleFiles([b], 'x'), ...paddleFiles([a], 'y') }).generate('--prune')
    expect(portsIn(folder, `y/${OUTPUT}`)).toEqual({ test_a: 21200 })
  })

  test('the config sets the range', async () => {
    const folder = await start()
    folder.write({ 'cmake-rig.yml': 'ports: { first: 9000, last: 9003 }' })
    expect(portsIn(await folder.generate())).toEqual({ test_a: 9000, test_b: 9002 })
    expect(
      await folder.append(TABLE, `${shell('test_a', { conditions: 'X', num_port: 3 })}\n`).errors(),
    ).toContain('ports-exhausted test_a')
  })

  test('after those that clash have moved, no two ranges meet', () => {
    const range = { first: 100, last: 160 }
    const claim = fc.record({
      port: fc.option(fc.integer({ min: 90, max: 170 }), { nil: undefined }),
      width: fc.integer({ min: 1, max: 9 }),
      isFixed: fc.constant(false),
    })
    const property = fc.property(fc.array(claim, { maxLength: 20 }), (claims) => {
      const clashes = findClashes(
        claims.filter(({ port }) => port),
        range,
      )
      const pool = new PortPool(range)
      const stays = (each) => each.port !== undefined && !clashes.has(each)
      for (const { port, width } of claims.filter(stays)) pool.hold(port, width)
      const settled = claims
        .map((each) => (stays(each) ? each : { ...each, port: pool.take(each.width) }))
        .filter(({ port }) => port)
      const ports = settled.flatMap(({ port, width }) =>
        Array.from({ length: width }, (_, index) => port + index),
      )
      return (
        new Set(ports).size === ports.length &&
        ports.every((port) => port >= 100 && port <= 160) &&
        findClashes(settled, range).size === 0
      )
    })
    fc.assert(property, runs(2000))
  })
})
