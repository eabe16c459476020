"""Joins an inventory's objects into operators and namespaces."""
