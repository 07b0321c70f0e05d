"""What the commands make: the site, copies of the notebooks, and stored outputs."""
