"""Categorizing the texts that users bring: news, mail, headlines, abstracts and pages."""
