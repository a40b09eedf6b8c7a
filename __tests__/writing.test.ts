import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { writeAll } from '../src/system/write.js'
import { Folder } from './support/folder.js'
import { CLI, needing, succeeds } from './support/programs.js'
import { TABLE } from './support/tables.js'

const OUTPUT = 'testslist.cmake'
const table = (rows, word) =>
  `name,command\n${Array.from({ length: rows }, (_, index) => `t${index},${word}\n`).join('')}`
const tables = (word, rows = [2, 400]) =>
  Object.fromEntries(rows.map((count, index) => [`d${index}/${TABLE}`, table(count, word)]))
const contents = (folder) => {
  const files = fs
    .readdirSync(folder.path, { recursive: true })
    .filter((name) => name.includes('/'))
  return Object.fromEntries(files.map((name) => [name, folder.read(name)]))
}
/** A tree that generate has to change, and what it is afterwards. */
async function stale(rows) {
  const folder = await new Folder(tables('old', rows)).generate()
  const fresh = await new Folder(tables('new', rows)).generate()
  return [folder.write(tables('new', rows)), contents(fresh)]
}
const canMount = [
  'a mount namespace',
  succeeds('unshare', '--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'none', '/mnt'),
]

describe('generate', () => {
  test("keeps a file's mode, and does not touch one that is up to date", async () => {
    const [folder] = await stale()
    fs.chmodSync(folder.at('d0', OUTPUT), 0o664)
    await folder.generate()
    const { mode, ino } = fs.statSync(folder.at('d0', OUTPUT))
    await folder.generate()
    expect(mode & 0o777).toBe(0o664)
    expect(fs.statSync(folder.at('d0', OUTPUT)).ino).toEqual(ino)
  })

  needing(canMount)('on a full disk changes nothing', async () => {
    const [folder] = await stale()
    const script = `mount -t tmpfs -o size=1m none /mnt && cp -R . /mnt && cd /mnt && { cat /dev/zero > full; truncate -s -4096 full; } 2> /dev/null && "${process.execPath}" "${CLI}" generate --force; diff -r -x full /mnt "${folder.path}" && echo same`
    expect(
      folder.run('unshare', ['--map-root-user', '--mount', 'sh', '-c', script]).output,
    ).toMatch(/ENOSPC[^]*No file was changed[^]*same\n$/)
  })

  needing('setpriv')(
    'at a read-only file changes nothing, and succeeds once it may write',
    async () => {
      const [folder, wanted] = await stale()
      const before = contents(folder)
      fs.chmodSync(folder.at('d1', OUTPUT), 0o444)
      // Root may write anything, unless it gives that right up.
      const prefix =
        process.getuid() === 0 ? ['--bounding-set=-dac_override', '--inh-caps=-dac_override'] : []
      expect(folder.run('setpriv', [...prefix, process.execPath, CLI, 'generate'])).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('EACCES'),
      })
      expect(contents(folder)).toEqual(before)
      fs.chmodSync(folder.at('d1', OUTPUT), 0o644)
      expect(contents(await folder.generate())).toEqual(wanted)
    },
  )

  test('that is killed while writing leaves whole files, and the next run clears up', async () => {
    const [folder, wanted] = await stale(Array(300).fill(20))
    const before = contents(folder)
    const running = folder.start(process.execPath, [CLI, 'generate'])
    const watcher = fs.watch(folder.at('d0'), () => running.child.kill('SIGKILL'))
    await running
    watcher.close()
    for (const name of Object.keys(wanted))
      expect([before[name], wanted[name]]).toContain(folder.read(name))
    folder.write({ [`d1/.${OUTPUT}.cmake-rig-${running.child.pid}.tmp`]: 'half' })
    expect(contents(await folder.generate())).toEqual(wanted)
  })

  test('may run several times at once', async () => {
    const [folder, wanted] = await stale(Array(50).fill(100))
    const endings = await Promise.all(
      [1, 2, 3, 4].map(() => folder.start(process.execPath, [CLI, 'generate'])),
    )
    expect(endings.map(({ status }) => status)).toEqual([0, 0, 0, 0])
    expect(contents(folder)).toEqual(wanted)
  })

  test('does not overwrite what an editor saved during the run', () => {
    const folder = new Folder({ a: 'old', b: 'edited' })
    const failure = writeAll(
      folder.path,
      ['a', 'b'].map((path) => ({ path, before: 'old', after: 'new' })),
    )
    expect(failure.findings[0].file).toBe('b')
    expect(folder.read('a')).toBe('old')
    expect(folder.read('b')).toBe('edited')
    expect(fs.readdirSync(folder.path)).toEqual(['a', 'b'])
  })
})
