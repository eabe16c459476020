"""The catalogue of known issues. A check is a pure function of a snapshot and a time."""
