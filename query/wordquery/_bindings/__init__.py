"""The parts of the one extension, `wordquery._core`, each beside the stub that describes it."""
