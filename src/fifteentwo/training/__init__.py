"""Builds the shipped tables."""
