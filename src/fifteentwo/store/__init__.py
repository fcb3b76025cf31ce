"""The schema, its migrations, the writer and the queries. It knows no cribbage."""
