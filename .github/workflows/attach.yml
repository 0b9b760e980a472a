name: Attach to the release

on:
  workflow_call:
    inputs:
      artifacts:
        description: The pattern of their names
        type: string
        required: true

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-24.04
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: ${{ inputs.artifacts }}
          merge-multiple: true
          path: packages
      - name: Make the release, unless another platform has, and add these to it
        run: |
          ls packages/*
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes || gh release view "$GITHUB_REF_NAME"
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
