"""Pictures and sentences made from the engine's answers."""
