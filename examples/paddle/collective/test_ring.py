"""Stands for a test. The table only needs the file to exist."""
