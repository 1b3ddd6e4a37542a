"""Searches of the ladder graph. They hold the GIL, since most take microseconds."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from native cimport array_of, wq_array, wq_raise_if_stopped, wq_read, wq_watch, wq_watch_for

include "graph.pxi"
include "neighbours.pxi"
include "labels.pxi"
include "shortest.pxi"
include "crowd.pxi"
include "survey.pxi"
