"""Reasons in plain cribbage. The engine chooses; every claim made for its choice is checked on the cards."""
