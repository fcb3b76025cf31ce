"""Club nights as plain values: results and standings. It stores nothing."""
