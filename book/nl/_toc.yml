format: jb-book
root: index
parts:
  - caption: Leren
    chapters:
      - file: start
      - file: tiles
      - file: matching
      - file: turn
      - file: bridge
      - file: hexagon
      - file: scoring
      - file: variants
  - caption: Oefenen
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
  - caption: Spelen
    chapters:
      - file: play
      - file: tips
  - caption: Aan tafel
    chapters:
      - file: score-pad
      - file: referee
      - file: who-starts
  - caption: Opzoeken
    chapters:
      - file: rules
      - file: disputes
      - file: players
      - file: rulings
      - file: glossary
  - caption: Meer
    chapters:
      - file: print
      - file: python
