"""Hints, reviews, calculators and statistics: the expert's numbers, put into plain cribbage."""

REVIEW_VERSION = 3  # goes up when a stored review should be made again
