format: jb-book
root: index
parts:
  - caption: Learn
    chapters:
      - file: tiles
      - file: matching
      - file: turn
      - file: bridge
      - file: hexagon
      - file: scoring
      - file: variants
  - caption: More
    chapters:
      - file: python
