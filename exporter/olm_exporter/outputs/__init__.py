"""Metrics, JSON, text, Markdown and HTML."""
