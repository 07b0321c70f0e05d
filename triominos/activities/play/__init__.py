"""The practice game and the guided first round."""
