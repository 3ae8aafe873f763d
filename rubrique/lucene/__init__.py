"""The only package that touches Java."""
