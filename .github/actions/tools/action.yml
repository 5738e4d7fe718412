name: Tools
description: Puts the pinned linters and Node.js of .ci/install-tools on the PATH.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - run: .ci/install-tools >>"$GITHUB_PATH"
      shell: bash
