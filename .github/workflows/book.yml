name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  book:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
        continue-on-error: true # Pages may not be switched on yet.
      - name: Run every check
        run: .ci/run
      - name: Install the PDF's fonts
        run: >-
          sudo apt-get update -qq && sudo apt-get install -y -qq
          fonts-urw-base35 fonts-liberation fonts-dejavu-core fonts-noto-cjk
      - name: Build the site for its public address, with the PDF and the EPUB
        run: make site && .venv/bin/nqueens notebooks _build/notebooks
        env:
          NQUEENS_ADDRESS: ${{ steps.pages.outputs.base_url }}
          NQUEENS_REPOSITORY: ${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html
      - uses: actions/upload-artifact@v7
        with:
          name: notebooks
          path: _build/notebooks

  library:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install -r requirements.txt
      - name: Test the library, without the site or the other languages
        run: >-
          python -m pytest nqueens_lib tests -m "not compilers"
          --ignore=tests/browser --ignore=tests/package

  # The trials of `make platforms` that need no other system.
  trials:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: make platforms ONLY="installs or mutants or ebooks"

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: [book, trials]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  # Colab opens notebooks from GitHub only. This branch holds the readers' edition and nothing else.
  notebooks:
    needs: deploy
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: notebooks
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          git init --quiet --initial-branch notebooks
          git add .
          git -c user.name="The book's workflow" -c user.email=workflow@example.invalid \
            commit --quiet --message "Publish the notebooks of $GITHUB_SHA"
          git push --force "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" notebooks
