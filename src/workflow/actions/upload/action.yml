name: cmake-rig workflow uploads
description: Keeps what a job has made, also if it failed or was cancelled.
inputs:
  status: { description: How the job has gone so far }
runs:
  using: composite
  steps:
    - id: made
      if: always()
      uses: ./.cmake-rig/dist/workflow/step
      with:
        workflow-step: list-uploads
        status: ${{ inputs.status }}
    # A re-run is possible for 30 days.
    - name: Keep the report
      if: always() && steps.made.outputs.report
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: ${{ steps.made.outputs.report }}
        path: ${{ env.CMAKE_RIG_FOLDER }}/report
        retention-days: 30
    # Builds are large, and storage is small. A later re-run builds for itself.
    - name: Hand the build to the shards
      if: always() && steps.made.outputs.build
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: ${{ steps.made.outputs.build }}
        path: ${{ env.CMAKE_RIG_FOLDER }}/archive
        compression-level: 0
        overwrite: true
        retention-days: 1
    - name: Keep the files that artifacts names
      if: always() && steps.made.outputs.files
      continue-on-error: true
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: ${{ steps.made.outputs.files }}
        path: ${{ steps.made.outputs.file-globs }}
    - name: Save the compiler cache
      if: always() && steps.made.outputs.compiler-cache
      continue-on-error: true
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ~/.cache/cmake-rig-ccache
        key: ${{ steps.made.outputs.compiler-cache }}${{ github.run_id }}
