"""Whole strategies: played out, or found by the exact search, here or on a cluster."""
