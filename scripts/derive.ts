// Writes every file that follows from the source. With --check, it fails if one is out of date.
import fs from 'node:fs'
import path from 'node:path'
import { format, resolveConfig } from 'prettier'
import { actionManifest } from './derived/action-manifest.js'
import { findingsPage } from './derived/findings-page.js'
import { referencePage } from './derived/reference-page.js'
import { reportPicture } from './derived/report-picture.js'
import { schemas } from './derived/schemas.js'
import { workflow, WORKFLOW_FILE } from './derived/workflow.js'

const contents: Record<string, string> = {
  'action.yml': actionManifest(),
  'docs/reference.md': referencePage(),
  'docs/findings.md': findingsPage(),
  'docs/report.svg': reportPicture(),
  [WORKFLOW_FILE]: workflow(),
  ...schemas(),
}

const onlyChecks = process.argv.includes('--check')
for (const [file, raw] of Object.entries(contents)) {
  const text = file.endsWith('.svg')
    ? raw
    : await format(raw, { ...(await resolveConfig(file)), filepath: file })
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === text) continue
  if (onlyChecks) {
    console.error(`${file} is out of date. Run: npm run derive`)
    process.exitCode = 1
  } else {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, text)
  }
}
