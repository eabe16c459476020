"""Turns text into values. It knows nothing of OLM."""
