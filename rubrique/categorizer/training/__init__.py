"""From a taxonomy to the vocabulary, indexes and ranker of a model."""
