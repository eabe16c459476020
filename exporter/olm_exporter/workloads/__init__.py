"""Kubernetes' own kinds, and the issues of an operator's pods under either OLM."""
