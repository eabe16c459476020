"""Reads a cluster or a dump. It knows nothing of OLM."""
