"""Turns a live cluster or a dump into an inventory. Knows nothing of diagnosis."""
