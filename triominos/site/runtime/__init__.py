"""What a reader's browser runs: the scripts, Pyodide and this package, packed."""
