"""The compiled inner loops. Importing a module compiles its kernels, or loads them from the cache.

In here a rank runs from 0 (ace) to 12, a card is 4 × rank + suit, and a set of cards is a bit for each.
Seats count from the pone, so the dealer sits last, and a score is the number of holes still needed.
"""
