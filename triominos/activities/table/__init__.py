"""Tools for a game with real tiles: score pad, referee, box finder and who starts."""
