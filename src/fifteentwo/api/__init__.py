"""HTTP routes, sockets and the built client. It translates, and decides nothing."""
