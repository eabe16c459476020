"""Makes the rules, dashboards, RBAC and reference pages from the catalogue."""
