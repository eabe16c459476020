"""OLM v0: Subscriptions, InstallPlans and ClusterServiceVersions."""
