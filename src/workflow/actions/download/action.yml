name: cmake-rig workflow downloads
description: Gets what a job needs from earlier jobs and runs. The later steps deal with what is missing.
runs:
  using: composite
  steps:
    - id: wanted
      uses: ./.cmake-rig/dist/workflow/step
      with: { workflow-step: list-downloads }
    - name: Get the build
      if: steps.wanted.outputs.build
      continue-on-error: true
      uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        name: ${{ steps.wanted.outputs.build }}
        path: ${{ env.CMAKE_RIG_FOLDER }}/archive
    - name: Get the timings
      if: steps.wanted.outputs.timings
      continue-on-error: true
      uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        name: ${{ steps.wanted.outputs.timings }}
        path: ${{ env.CMAKE_RIG_FOLDER }}/timings
    - name: Get the reports of earlier attempts
      if: steps.wanted.outputs.earlier
      continue-on-error: true
      uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        pattern: ${{ steps.wanted.outputs.earlier }}
        merge-multiple: true
        path: ${{ env.CMAKE_RIG_FOLDER }}/earlier
    - name: Restore the compiler cache
      if: steps.wanted.outputs.compiler-cache
      continue-on-error: true
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ~/.cache/cmake-rig-ccache
        key: ${{ steps.wanted.outputs.compiler-cache }}${{ github.run_id }}
        restore-keys: ${{ steps.wanted.outputs.compiler-cache }}
