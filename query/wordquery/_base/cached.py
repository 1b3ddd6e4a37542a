"""`functools.cached_property`, without the time that it takes to import."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from functools import cached_property as cached
else:

    class cached:
        def __init__(self, method):
            self._method = method

        def __get__(self, instance, owner):
            if instance is None:
                return self
            return instance.__dict__.setdefault(self._method.__name__, self._method(instance))


__all__ = ["cached"]
