"""Measurements from seeded play. They use every core, so they stay out of the browser."""
