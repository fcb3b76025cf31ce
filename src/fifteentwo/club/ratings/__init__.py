"""Ratings in the database: keeping them as matches are played, and showing them."""
