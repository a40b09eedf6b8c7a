name: cache/save
description: Saves a folder into $HUB.
inputs:
  path: { description: The folder }
  key: { description: The entry }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        KEY: ${{ inputs.key }}
        FROM: ${{ inputs.path }}
      run: mkdir -p "$HUB/cache/$KEY" && cp -R "${FROM/#\~/$HOME}/." "$HUB/cache/$KEY"
