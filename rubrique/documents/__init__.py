"""From users' files to documents, for every interface. Each format is one module."""
