"""The lessons' boards and pictures."""
