"""OLM v1: ClusterExtensions and ClusterCatalogs."""
