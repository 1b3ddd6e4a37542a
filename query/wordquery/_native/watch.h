/* Lets a kernel be stopped. See _base/deadline.py.
 *
 * A kernel says how many steps it has taken. Every so many, this reads the clock, and every few
 * milliseconds it calls the deadline's `check` method. During that call Python also handles Ctrl-C
 * and lets other threads run. If it raises, the exception stays set in this thread, and the kernel
 * returns as soon as it can.
 *
 * A watch may also have an allowance of steps, which runs out at the same point on every machine.
 * That sets no exception. */
#ifndef WQ_WATCH_H
#define WQ_WATCH_H

#include <Python.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#define WQ_STEPS_BETWEEN_CLOCKS 50000 /* a step is 1 to 100 nanoseconds of work */
#define WQ_NANOSECONDS_BETWEEN_CHECKS 10000000

/* One thread's, for one call of a kernel. */
typedef struct {
    PyObject *deadline; /* borrowed */
    int64_t steps_left, next_check, allowance;
    bool stopped;
} wq_watch;

static inline wq_watch wq_watch_for(PyObject *deadline) {
    return (wq_watch){deadline, WQ_STEPS_BETWEEN_CLOCKS, 0, INT64_MAX, false};
}

static inline int64_t wq_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static __attribute__((noinline, unused)) bool wq_check_deadline(wq_watch *watch) {
    if (!watch->stopped && wq_nanoseconds() >= watch->next_check) {
        PyGILState_STATE state = PyGILState_Ensure();
        PyObject *outcome = PyObject_CallMethod(watch->deadline, "check", NULL);
        watch->stopped = outcome == NULL;
        Py_XDECREF(outcome);
        PyGILState_Release(state);
        watch->next_check = wq_nanoseconds() + WQ_NANOSECONDS_BETWEEN_CHECKS;
    }
    if (!watch->stopped) {
        watch->allowance -= WQ_STEPS_BETWEEN_CLOCKS - watch->steps_left;
        watch->stopped = watch->allowance < 0;
    }
    watch->steps_left = watch->stopped ? -1 : WQ_STEPS_BETWEEN_CLOCKS;
    return watch->stopped;
}

static inline int64_t wq_allowance_left(const wq_watch *watch) {
    return watch->allowance - (watch->stopped ? 0 : WQ_STEPS_BETWEEN_CLOCKS - watch->steps_left);
}

/* Counts some steps, and returns whether the kernel must stop. It works with or without the GIL. */
static inline bool wq_must_stop(wq_watch *watch, size_t steps) {
    return __builtin_expect((watch->steps_left -= steps) < 0, 0) && wq_check_deadline(watch);
}

/* The same for Cython, to which -1 means that an exception is set. */
static inline int wq_raise_if_stopped(wq_watch *watch, size_t steps) {
    return -wq_must_stop(watch, steps);
}

#endif
