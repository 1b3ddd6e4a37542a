"""The builder. All of this package is private: its public names are in `wordquery.pipeline`."""
