paths:
  .github/workflows/rig.yml:
    ignore:
      # GitHub added these two fields in April 2026, and actionlint 1.7.12 does not know them.
      - property "workflow_(repository|sha)" is not defined
