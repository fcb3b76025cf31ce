"""Ratings from wins and losses, and matching by them. It stores nothing."""
