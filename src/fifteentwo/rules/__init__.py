"""The rules of cribbage. Standard library only: no I/O, no clock and no random state."""
