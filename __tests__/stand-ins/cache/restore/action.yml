name: cache/restore
description: Restores the last entry of $HUB that starts with the restore key.
inputs:
  path: { description: Where to put it }
  key: { description: Unused }
  restore-keys: { description: One prefix }
outputs:
  cache-matched-key:
    description: The entry, if there is one
    value: ${{ steps.restore.outputs.key }}
runs:
  using: composite
  steps:
    - id: restore
      shell: bash
      env:
        PREFIX: ${{ inputs.restore-keys }}
        TO: ${{ inputs.path }}
      run: |
        for entry in "$HUB/cache/$PREFIX"*; do :; done
        if [ -d "$entry" ]; then
          mkdir -p "${TO/#\~/$HOME}" && cp -R "$entry/." "${TO/#\~/$HOME}"
          echo "key=${entry##*/}" >> "$GITHUB_OUTPUT"
        fi
