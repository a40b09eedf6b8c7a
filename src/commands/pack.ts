// The pack command: writes what the tests of a build need into one file.
import path from 'node:path'
import { checkApartFromSources, realPlace } from '../run/archive/build-folder.js'
import { warnOfCompilingTests } from '../run/archive/compiling-tests.js'
import { readCheckout } from '../run/results/provenance.js'
import { contentFilter, survey } from '../run/archive/contents.js'
import { linkedFolders } from '../run/archive/libraries.js'
import { BUILD_INFO_FILE, buildInfoFor } from '../run/archive/build-info.js'
import { findBuild, testFoldersOf } from '../run/suite/build.js'
import { error, type Code } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import { reportOf, type Report } from '../report/report.js'
import { writeTar } from '../run/archive/tar.js'

function refusal(code: Code, message: string): Report {
  return reportOf({ diagnostics: [error(code, message)] })
}

export async function pack(project: Project): Promise<Report> {
  const { root, cwd, settings } = project
  const { archive, 'junit-file': junitFile } = settings
  if (!archive) return refusal('bad-usage', 'pack needs archive, the file to write.')
  const found = await findBuild(cwd, settings)
  if (found instanceof Failure) return reportOf({ diagnostics: found.findings })
  const build = realPlace(cwd, found.folder)
  const testFolders = testFoldersOf(build)
  const unfit = testFolders instanceof Failure ? testFolders : checkApartFromSources(project, build)
  if (unfit) return refusal('bad-build', unfit.about(found.label))

  const contents = survey(build)
  const checkout = await readCheckout(root, [build])
  const info = buildInfoFor(root, build, checkout, {
    libraryFolders: await linkedFolders(contents.linkFiles),
    hasCoverage: contents.hasCoverage,
  })
  const file = realPlace(cwd, archive)
  const bytes = await writeTar(
    file,
    { name: BUILD_INFO_FILE, text: `${JSON.stringify(info, undefined, 2)}\n` },
    build,
    contentFilter(build, contents, junitFile && realPlace(cwd, junitFile)),
  )
  return bytes instanceof Failure
    ? refusal('write-failed', bytes.about(`archive ${quoted(archive)}`))
    : reportOf({
        diagnostics: [...checkout.diagnostics, ...warnOfCompilingTests(build, contents.testFiles)],
        notes: [
          `Packed ${path.relative(cwd, found.folder)} into ${file} (${(bytes / 2 ** 20).toFixed(1)} MiB).`,
        ],
      })
}
