"""Reads files, folders and archives."""
