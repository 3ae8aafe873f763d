"""From text to words, from words to terms, and from terms to sparse vectors."""
