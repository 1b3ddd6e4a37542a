"""Searches of the ladder graph. They hold the GIL, since most take microseconds."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from native cimport array_of, wq_array, wq_read

include "graph.pxi"
include "labels.pxi"
include "shortest.pxi"
include "survey.pxi"
