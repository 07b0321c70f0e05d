"""The course, endless practice and worksheets."""
