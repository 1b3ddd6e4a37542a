"""The exact search for optimal play, on threads or on a cluster."""
