"""Cards as people type them, and game records."""
