"""The worth of discards and plays, from one seat's view. Importing the package loads no NumPy or numba."""
