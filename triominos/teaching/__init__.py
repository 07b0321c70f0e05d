"""Teaching on top of the engine: exercises, diagnosis, computer players and the coach."""
