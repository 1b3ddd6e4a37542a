/* Lets a search be stopped. It says how many steps it has taken, and every so many, this asks the
 * caller. A watch may also have an allowance of steps, which runs out at the same point on every
 * machine. */
#ifndef WQ_WATCH_H
#define WQ_WATCH_H

#include "wordquery.h"

#define WQ_STEPS_BETWEEN_ASKING 50000 /* a step is 1 to 100 nanoseconds of work */

/* Returns from the function if a call fails. */
#define WQ_TRY(call)                                                 \
    do {                                                             \
        wq_status wq_tried = (call);                                 \
        if (__builtin_expect(wq_tried != WQ_OK, 0)) return wq_tried; \
    } while (0)

/* One thread's, for one call. */
typedef struct {
    const wq_caller *caller;
    int64_t steps_left, allowance;
    bool stopped;
} wq_watch;

static inline wq_watch wq_watch_for(const wq_caller *caller) {
    return (wq_watch){caller, WQ_STEPS_BETWEEN_ASKING, INT64_MAX, false};
}

static inline int64_t wq_allowance_left(const wq_watch *watch) {
    return watch->allowance - (watch->stopped ? 0 : WQ_STEPS_BETWEEN_ASKING - watch->steps_left);
}

static __attribute__((noinline, unused)) bool wq_ask_to_stop(wq_watch *watch) {
    const wq_caller *caller = watch->caller;
    if (!watch->stopped && caller && caller->should_stop)
        watch->stopped = caller->should_stop(caller->context);
    if (!watch->stopped) {
        watch->allowance = wq_allowance_left(watch);
        watch->stopped = watch->allowance < 0;
    }
    watch->steps_left = watch->stopped ? -1 : WQ_STEPS_BETWEEN_ASKING;
    return watch->stopped;
}

/* Counts some steps, and returns whether the search must stop. */
static inline bool wq_must_stop(wq_watch *watch, size_t steps) {
    return __builtin_expect((watch->steps_left -= steps) < 0, 0) && wq_ask_to_stop(watch);
}

/* The same, for WQ_TRY. */
static inline wq_status wq_step(wq_watch *watch, size_t steps) {
    return wq_must_stop(watch, steps) ? WQ_STOPPED : WQ_OK;
}

#endif
