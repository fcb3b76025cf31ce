"""Players, tables, the matchmaker and the clocks. It knows no HTTP."""
