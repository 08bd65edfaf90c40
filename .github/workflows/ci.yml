name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        part: [command, sanitizers, page]
    container:
      image: debian:12
      options: --init
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates curl bzip2
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run ${{ matrix.part }}
      - if: matrix.part == 'page'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/release/page

  # The README's commands, as a new user runs them. A container is bare already, so these two jobs
  # take the place of `.ci/run fresh`.
  first-use:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        image: ["debian:12", "debian:13", "ubuntu:24.04"]
    container:
      image: ${{ matrix.image }}
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: .ci/first-use
      - run: scripts/test
      - run: |
          scripts/playground &
          until python3 -c 'import urllib.request as r; r.urlopen("http://127.0.0.1:8000/judge.wasm")' 2>/dev/null; do
            kill -0 $! && sleep 5 || exit 1
          done

  first-use-with-conda:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-file: environment.yml
      - run: micromamba run -n minmoves .ci/first-use

  publish:
    if: github.event_name == 'push' && vars.PUBLISH_PAGE == 'true'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
