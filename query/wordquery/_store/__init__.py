"""Artifacts on disk: where they are, their manifests, and the layout of each store."""
