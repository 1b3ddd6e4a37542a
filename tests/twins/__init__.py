"""Plain-Python twins of the compiled kernels: slow, short and obviously right."""
