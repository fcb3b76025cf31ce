"""Watchers: who may let them in, and the little that they are told."""
