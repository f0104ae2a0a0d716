version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # Close, Flush and printing to the terminal
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
