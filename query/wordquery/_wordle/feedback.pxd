from libc.stdint cimport uint8_t, uint32_t


cdef extern from "feedback.h" nogil:
    enum: WQ_MAX_LENGTH
    ctypedef struct wq_columns:
        pass
    int wq_pattern_width(int length)
    uint32_t wq_pattern_count(int length)
    uint32_t wq_pattern_at(const void *patterns, int width, size_t index)
    size_t wq_padded(size_t count)
    bint wq_columns_init(wq_columns *, const uint8_t *, int, const uint32_t *, size_t, bint)
    void wq_columns_free(wq_columns *)
    void wq_feedback_of_guess(const uint8_t *, const wq_columns *, size_t, size_t, void *)
    void wq_feedback_of_secret(const uint8_t *, const wq_columns *, size_t, size_t, void *)

cdef extern from "groups.h" nogil:
    ctypedef struct wq_groups:
        uint32_t *sizes
        uint32_t mask
    bint wq_groups_init(wq_groups *, int length, size_t most_secrets)
    void wq_groups_free(wq_groups *)
    uint32_t wq_slot(const wq_groups *, int width, uint32_t pattern)

cdef extern from "scan.h" nogil:
    size_t wq_hard_mode_words(const wq_columns *, const uint8_t *, uint32_t, uint32_t *)
