"""Generates the alert rules and dashboards from the catalogue."""
