"""Concepts, the edges between them and labelled documents, whatever they came from."""
