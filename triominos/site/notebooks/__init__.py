"""The book's notebooks: reading them and running them."""
