"""The linalg target: `rules/` holds the lowerings, which are written on `builder/`."""
