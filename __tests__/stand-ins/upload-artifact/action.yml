name: upload-artifact
description: Copies the files that match into $HUB.
inputs:
  name: { description: The artifact }
  path: { description: 'Files, folders and globs, one on each line' }
  if-no-files-found: { description: What to do then, default: warn }
  compression-level: { description: Unused }
  retention-days: { description: Unused }
  overwrite: { description: Whether a name may be used twice in one attempt }
runs:
  using: node24
  main: main.mjs
