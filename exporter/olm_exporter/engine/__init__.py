"""Runs the checks, and reduces what they raise to one finding for each root cause."""
