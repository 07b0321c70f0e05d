format: jb-book
root: index
parts:
  - caption: Learn
    chapters:
      - file: start
      - file: tiles
      - file: matching
      - file: turn
      - file: bridge
      - file: hexagon
      - file: scoring
      - file: variants
  - caption: Practise
    chapters:
      - file: exercises
      - file: does-it-fit
      - file: values-and-drawing
      - file: spot-a-bridge
      - file: build-a-bridge
      - file: close-a-hexagon
      - file: double-hexagons
      - file: the-end
      - file: other-rule-sets
      - file: final-test
      - file: endless
      - file: worksheet
  - caption: Play
    chapters:
      - file: play
      - file: tips
  - caption: At the table
    chapters:
      - file: score-pad
      - file: referee
      - file: who-starts
  - caption: Look it up
    chapters:
      - file: rules
      - file: disputes
      - file: players
      - file: rulings
      - file: glossary
  - caption: More
    chapters:
      - file: print
      - file: python
