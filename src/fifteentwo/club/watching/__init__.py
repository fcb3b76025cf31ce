"""People who watch a table by its watch link."""
