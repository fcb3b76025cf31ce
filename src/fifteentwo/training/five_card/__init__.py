"""Builds the tables of `engine.five_card`."""
