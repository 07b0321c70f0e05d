"""The rules, and nothing else: no sentences, no drawing, only the standard library."""
