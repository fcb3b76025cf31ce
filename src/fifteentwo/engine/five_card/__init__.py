"""The engine for five-card, in plain NumPy.

As in the kernels, a rank runs from 0 to 12, a card is 4 × rank + suit, and the pone is seat 0.

A player's part in the play comes down to an *order* for their three cards, since only the first four cards
laid can be choices. So the whole play is one array, with an axis for the rank of each of the six cards.
"""
