"""One module for each issue, beside its runbook."""
