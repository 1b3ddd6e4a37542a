"""`wq serve`. It reads a request, calls the public API, and sends the result."""
