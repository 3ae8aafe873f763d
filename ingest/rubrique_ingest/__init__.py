"""The batch job, and the sources of the taxonomies that it builds models from."""
