version: "2"

run:
  timeout: 20m
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - nolintlint
    - revive
    - unconvert
    - usetesting
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Names explain themselves; a comment is for what a name cannot say.
      - linters: [revive]
        text: "^exported: exported .* should have comment"
  settings:
    depguard:
      rules:
        algo:
          files: ["**/algo/**"]
          deny:
            - { pkg: gonum.org/v1/plot, desc: algo is mathematics only }
            - { pkg: aiviz/plotting, desc: algo is mathematics only }
            - { pkg: aiviz/internal/lab, desc: labs use algo and never the reverse }
            - { pkg: aiviz/internal/lesson, desc: algo knows nothing of lessons }
        fyne:
          files: ["$all", "!**/gui/**"]
          deny:
            - { pkg: fyne.io, desc: only gui uses Fyne }
        window:
          files: ["**/algo/**", "**/plotting/**", "**/internal/**", "**/presets/**"]
          deny:
            - { pkg: aiviz/gui, desc: only cmd opens the window }
        plotting:
          files: ["**/plotting/**"]
          deny:
            - { pkg: aiviz/algo, desc: plotting draws and does not compute }
            - { pkg: aiviz/internal/lab, desc: labs use plotting and never the reverse }
        gui:
          files: ["**/gui/**"]
          deny:
            - { pkg: aiviz/algo, desc: gui holds no mathematics }
            - { pkg: gonum.org, desc: gui holds no mathematics and draws through plotting }
            - { pkg: aiviz/internal/lab/, desc: gui has no code for any one tab }
        randomness:
          files: ["$all"]
          deny:
            - { pkg: math/rand$, desc: use math/rand/v2 with the lesson's seed }

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
