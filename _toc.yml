format: jb-book
root: book/index
parts:
  - caption: In a hurry
    chapters:
      - file: book/short-version
      - file: book/watch
  - caption: I. The search
    numbered: 1
    chapters:
      - file: book/01-puzzle
      - file: book/02-one-queen-per-row
      - file: book/03-scan
      - file: book/04-diagonals
      - file: book/05-bitmasks
      - file: book/06-cost
  - caption: II. Faster
    numbered: 1
    chapters:
      - file: book/07-symmetry
      - file: book/08-machine
      - file: book/09-counting
  - caption: III. Other questions
    numbered: 1
    chapters:
      - file: book/10-million
      - file: book/11-completion
  - caption: IV. The interview
    numbered: 1
    chapters:
      - file: book/12-interview
      - file: book/13-bug-clinic
      - file: book/14-same-pattern
      - file: book/15-choosing
      - file: book/16-strings-and-grids
      - file: book/17-pruning
  - caption: Appendices
    chapters:
      - file: book/practice
      - file: book/cheat-sheet
      - file: book/setup
      - file: book/teaching
        sections:
          - file: book/slides/lesson-1
          - file: book/slides/lesson-2
          - file: book/slides/lesson-3
          - file: book/slides/backtracking
      - file: book/homework
      - file: book/worksheet
      - file: book/reference
      - file: book/glossary
      - file: book/bibliography
