"""Players that are programs: a seat's view in, a move out."""
