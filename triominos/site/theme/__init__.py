"""The layout round every page, the book's icons, and what a chat shows for a link."""
