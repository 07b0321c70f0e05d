"""Charts. All but the score pad's are drawn with matplotlib."""
