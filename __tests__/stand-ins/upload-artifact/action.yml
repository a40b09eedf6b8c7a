name: upload-artifact
description: Copies a file, or what a folder holds, into $HUB.
inputs:
  name: { description: The artifact }
  path: { description: A file or a folder }
  if-no-files-found: { description: Unused }
  overwrite: { description: Unused }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FROM: ${{ inputs.path }}
      run: |
        mkdir -p "$HUB/artifacts/$NAME"
        if [ -d "$FROM" ]; then FROM=$FROM/.; fi
        cp -R "$FROM" "$HUB/artifacts/$NAME"
