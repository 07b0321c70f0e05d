"""Everything that a page shows: plain Python from a state and an action to a view."""
