"""Paired matches between bots, and their statistics."""
