format: jb-book
root: index
# A part with a caption is a group in the menu. Sections stay out of the menu.
parts:
  - chapters:
      - file: start
      - file: play
  - caption: Lessons
    chapters:
      - file: tiles
      - file: matching
      - file: turn
      - file: bridge
      - file: hexagon
      - file: scoring
      - file: variants
  - caption: Practice
    chapters:
      - file: exercises
        sections:
          - file: does-it-fit
          - file: values-and-drawing
          - file: spot-a-bridge
          - file: build-a-bridge
          - file: close-a-hexagon
          - file: double-hexagons
          - file: the-end
          - file: other-rule-sets
          - file: think-ahead
      - file: scorekeeper
      - file: final-test
      - file: endless
      - file: worksheet
      - file: teach
  - chapters:
      - file: rules
      - file: disputes
        sections:
          - file: players
      - file: referee
      - file: score-pad
  - caption: More
    chapters:
      - file: boxes
      - file: who-starts
      - file: print
      - file: tips
      - file: glossary
      - file: rulings
      - file: python
        sections:
          - file: own-lesson
          - file: reference
