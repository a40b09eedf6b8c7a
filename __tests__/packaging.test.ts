import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { dump } from 'js-yaml'
import { Folder } from './support/folder.js'
import { needing, ROOT } from './support/programs.js'
import { copyOf, release } from './support/release.js'
import { OUTPUT, paddle, python, TABLE } from './support/tables.js'

const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
}

describe('installed outside the checkout', () => {
  needing('npm', 'git').each(['npm pack', 'git'])('from %s, cmake-rig runs its main job', (how) => {
    const [source, prefix] = [release(), new Folder()]
    const spec =
      how === 'git'
        ? `git+file://${source.path}`
        : source.at(source.must('npm', ['pack', '--silent'], OFFLINE).trim())
    prefix.must('npm', ['install', '--global', '--prefix', prefix.path, spec], OFFLINE)
    fs.rmSync(source.path, { recursive: true })
    expect(copyOf('examples').must(prefix.at('bin/cmake-rig'), ['check'])).toMatch(
      /^Checked 9 tests in 3 tables and 6 rules/,
    )
  })

  needing(
    'pre-commit',
    'npm',
    'git',
  )('the hooks fail on a new output, a bad row and a hand edit', () => {
    const hooks = ['cmake-rig-generate', 'cmake-rig-check'].map((id) => ({
      id,
      language_version: 'system',
    }))
    const folder = paddle(python('test_a')).write({
      '.pre-commit-config.yaml': dump({ repos: [{ repo: release().path, rev: 'v3', hooks }] }),
    })
    // pre-commit has npm install the development packages too, so this needs the user's npm settings.
    folder.env = {
      ...process.env,
      npm_config_prefer_offline: 'true',
      npm_config_audit: 'false',
      PRE_COMMIT_HOME: new Folder().path,
    }
    const hook = (id, file) =>
      folder.commit() && folder.run('pre-commit', ['run', id, '--files', file])
    expect(hook('cmake-rig-generate', TABLE)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`Created ${OUTPUT}`),
    })
    expect(hook('cmake-rig-generate', TABLE)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Passed'),
    })
    folder.replace(OUTPUT, 'A=1', 'A=2')
    expect(hook('cmake-rig-check', OUTPUT)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('output-edited'),
    })
    expect(hook('cmake-rig-generate', OUTPUT).status).toBe(1)
    expect(folder.read(OUTPUT)).toContain('A=2')
    folder.remove('test_a.py').commit()
    expect(folder.run('pre-commit', ['run', 'cmake-rig-check']).stdout).toContain('missing-file')
    folder.replace(TABLE, 'DIST', 'DUST')
    expect(hook('cmake-rig-generate', TABLE)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('bad-cell'),
    })
  })
})

describe('a release', () => {
  test.each([
    ['action', '@actions/core'],
    ['cli', 'papaparse'],
  ])('ships the licences of dist/%s', (bundle, library) => {
    expect(fs.readFileSync(path.join(ROOT, 'dist', bundle, 'licenses.txt'), 'utf8')).toContain(
      `${library}\nMIT`,
    )
  })

  needing('bash')('tags its version and moves the major tag, but only with notes', () => {
    const folder = new Folder({
      '.ci/release': fs.readFileSync(path.join(ROOT, '.ci/release')),
      'package.json': '{"version": "1.2.0"}',
      'CHANGELOG.md': '## 1.1.0\nOld.\n',
    })
    Object.assign(folder.withProgram('gh', 'echo "$*"').env, {
      GITHUB_REPOSITORY: 'acme/cmake-rig',
      GITHUB_SHA: 'abc',
    })
    expect(folder.run('.ci/release')).toMatchObject({ status: 1, stdout: '' })
    expect(
      folder.replace('CHANGELOG.md', /^/, '## 1.2.0\nNew.\n').must('.ci/release').split('\n'),
    ).toEqual([
      expect.stringContaining('ref=refs/tags/v1.2.0 -f sha=abc'),
      expect.stringMatching(/^release create v1.2.0 .*--notes New\.$/),
      expect.stringContaining('PATCH repos/acme/cmake-rig/git/refs/tags/v1 -f sha=abc'),
      '',
    ])
  })
})
