name: Set up
description: Installs Node and Rust. The project's own scripts install the rest.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
        cache: npm
    - name: Install the Rust that rust-toolchain.toml names
      shell: bash
      run: rustup toolchain install --no-self-update
