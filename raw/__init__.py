"""The bundled word lists, with their licence and configuration."""
