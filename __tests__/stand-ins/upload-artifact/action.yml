name: upload-artifact
description: Copies a file, or what a folder holds, into $HUB.
inputs:
  name: { description: The artifact }
  path: { description: A file or a folder }
  if-no-files-found: { description: Unused }
  compression-level: { description: Unused }
  retention-days: { description: Unused }
  overwrite: { description: Taken as true }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FROM: ${{ inputs.path }}
      run: |
        [ ! -e "$HUB/has-no-artifacts" ]
        rm -rf "$HUB/artifacts/$NAME"
        if [ -f "$HUB/loses" ] && [[ $NAME = *$(cat "$HUB/loses") ]]; then exit; fi
        mkdir -p "$HUB/artifacts/$NAME"
        if [ -d "$FROM" ]; then FROM=$FROM/.; fi
        cp -R "$FROM" "$HUB/artifacts/$NAME"
