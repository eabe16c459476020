"""The definitions. Every module here is loaded into the catalogue."""
