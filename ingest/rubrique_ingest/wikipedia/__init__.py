"""A MediaWiki wiki as a source of a taxonomy: downloading, reading its dumps, and telling its topics."""
