"""What the command line adds to a search that takes a checkpoint and a scheduler."""

import os

from .request import Request


def prepare_job(request: Request, is_saved: bool) -> None:
    """If it `is_saved` and names no checkpoint, it gets one in the cache folder."""
    values = request.values
    if is_saved and "checkpoint" not in values and not request.session.is_batch:
        values["checkpoint"] = _cache_folder(request)
    if "scheduler" in values and not os.environ.get("WQ_DEBUG"):
        import logging

        logging.disable()  # Dask logs a traceback for each failure that our message explains


def _cache_folder(request: Request) -> str | None:
    from wordquery._system import cache_folder

    folder = cache_folder()
    try:
        os.makedirs(os.path.dirname(folder), mode=0o700, exist_ok=True)
        os.makedirs(folder, mode=0o700, exist_ok=True)
    except OSError as error:
        request.progress.note(f"note: progress is not saved, as {folder}: {error.strerror}")
        return None
    return folder
