name: download-artifact
description: Copies artifacts out of $HUB.
inputs:
  name: { description: The artifact }
  pattern: { description: A glob of artifacts }
  path: { description: Where to put them }
  merge-multiple: { description: Whether several artifacts share that folder }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAMES: ${{ inputs.name || inputs.pattern }}
        TO: ${{ inputs.path }}
        MERGE: ${{ inputs.merge-multiple }}
      run: |
        found=("$HUB"/artifacts/$NAMES)
        if [ "$MERGE" = true ] || [ ${#found[@]} = 1 ]; then found=("$HUB"/artifacts/$NAMES/*); fi
        mkdir -p "$TO" && cp -r "${found[@]}" "$TO"
