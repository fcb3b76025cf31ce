"""Compiled code, in a folder of its own so that its cache outlives changes to the rest of the coach."""
