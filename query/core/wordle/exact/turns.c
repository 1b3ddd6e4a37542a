/* The search goes in turns, whose length is counted in steps.
 *
 *     0           the full search, for about a second. Most searches end here.
 *     1           a lower bound for each group, without trying any guess
 *     2, 4, ...   a narrow search, four times as wide each time
 *     3, 5, ...   the full search again; the last time, for as long as it takes
 *
 * Narrow searches find good strategies early, which lower the full search's ceiling. Once they stop
 * finding better ones, the full search gets most of the time. A turn ends when its last thread
 * leaves it, and the next goes on from what has been remembered. */
#include "optimal.h"

enum { FIRST_TURN, BOUNDING_TURN, FIRST_NARROW_TURN, LAST_TURN = 11 };

#define FIRST_WIDTH 4
#define FIRST_STEPS INT64_C(250000000) /* a step takes about 4 ns */
#define LEAST_STEPS (FIRST_STEPS / 10)
/* After a narrow search, the full one takes this many times as many steps. */
#define SHARE_WHILE_IMPROVING 0.25
#define SHARE_OTHERWISE 16

/* One call of wq_optimal_work. */
typedef struct {
    wq_optimal *optimal;
    const wq_caller *caller;
    wq_worker *worker;
    wq_status status;
} thread;

static bool must_leave(thread *self) {
    const wq_caller *caller = self->caller;
    if (!self->status && caller && caller->should_stop && caller->should_stop(caller->context))
        self->status = WQ_STOPPED;
    return self->status != WQ_OK;
}

static bool must_end_turn(void *context) {
    thread *self = context;
    return must_leave(self) || __atomic_load_n(&self->optimal->turn.is_cut_short, __ATOMIC_RELAXED);
}

static void cut_short(wq_optimal *optimal) {
    __atomic_store_n(&optimal->turn.is_cut_short, true, __ATOMIC_RELAXED);
}

static size_t first_turn(const wq_optimal *optimal) {
    return optimal->options.tuning.first_width ? BOUNDING_TURN : FIRST_TURN;
}

static void begin_turn(wq_optimal *optimal, size_t number) {
    const wq_optimal_tuning *tuning = &optimal->options.tuning;
    wq_optimal_state state = wq_state_of(optimal);
    wq_turn last = optimal->turn, turn = {number, 0, INT64_MAX, .cost_before = state.cost};
    if (number == FIRST_TURN) {
        turn.allowance = FIRST_STEPS;
    } else if (number % 2 == 0) {
        size_t first = tuning->first_width ? tuning->first_width : FIRST_WIDTH;
        turn.width = (first < UINT16_MAX ? first : UINT16_MAX) << (number - FIRST_NARROW_TURN);
    } else if (number != BOUNDING_TURN && number != LAST_TURN) {
        bool is_improving = state.cost < last.cost_before || state.cost == WQ_IMPOSSIBLE;
        double share = is_improving ? SHARE_WHILE_IMPROVING : SHARE_OTHERWISE;
        turn.allowance = wq_most(share * last.most_steps, LEAST_STEPS);
    }
    optimal->turn = turn;
    optimal->is_over =
        state.is_proven || (tuning->turns && number - first_turn(optimal) >= tuning->turns);
}

void wq_begin_turns(wq_optimal *optimal) { begin_turn(optimal, first_turn(optimal)); }

/* Returns the smallest group that nobody has begun, so that the lower bound rises early. */
static wq_branch *claim(wq_optimal *optimal) {
    wq_branch *group = NULL;
    wq_lock(optimal);
    while (!group && optimal->turn.claimed < optimal->group_count) {
        wq_branch *next = optimal->smallest_first[optimal->turn.claimed++];
        if (!next->is_proven) group = next, group->is_opening = true;
    }
    wq_unlock(&optimal->locked);
    return group;
}

/* The trials must outlast this thread's work on them, so they go in another worker's arena. */
static bool open_group(thread *self, wq_branch *group) {
    wq_optimal *optimal = self->optimal;
    wq_worker *worker = self->worker, *home = wq_borrow(optimal, NULL);
    if (home) {
        home->watch = worker->watch, home->width = worker->width;
        /* The full search finds the best cost again, so that its own order breaks ties. */
        wq_open(home, &group->choice, &group->set, wq_sum(group->cost, !worker->width));
        group->choice.abandoned |= optimal->turn.number == BOUNDING_TURN;
        worker->watch = home->watch;
    }
    if (!home || (worker->watch.stopped && wq_hand_back(optimal, home) == WQ_NO_MEMORY))
        wq_run_out(worker);
    wq_lock(optimal);
    if (!worker->watch.stopped) group->home = home, group->threads = 1;
    group->is_opening = false;
    wq_unlock(&optimal->locked);
    return !worker->watch.stopped;
}

static bool join_group(thread *self, wq_branch *group) {
    for (;; wq_wait(self->optimal)) {
        wq_lock(self->optimal);
        bool is_opening = group->is_opening, is_open = group->home;
        group->threads += is_open;
        wq_unlock(&self->optimal->locked);
        if (!is_opening || must_end_turn(self)) return is_open;
    }
}

static void leave_group(wq_optimal *optimal, wq_branch *group) {
    wq_worker *home = NULL;
    wq_lock(optimal);
    if (--group->threads == 0) {
        wq_total total = wq_close(&optimal->search, &group->choice).total;
        wq_update_group(optimal, group);
        group->is_proven = !optimal->turn.width && !group->choice.abandoned;
        if (group->is_proven) group->at_least = total;
        if (group->at_least == WQ_IMPOSSIBLE) cut_short(optimal);
        home = group->home, group->home = NULL;
    }
    wq_unlock(&optimal->locked);
    if (home) wq_hand_back(optimal, home);
}

static void work_on(thread *self, wq_branch *group) {
    wq_total kept = -1;
    do {
        wq_total best = wq_best_so_far(&group->choice).total;
        if (best != kept) wq_keep_plan(self->optimal, self->worker, group);
        kept = best;
    } while (self->optimal->turn.number != BOUNDING_TURN &&
             wq_try_next(self->worker, &group->choice));
    leave_group(self->optimal, group);
}

/* A turn with no allowance of steps is taken again if it was cut short. */
static void leave_turn(thread *self) {
    wq_optimal *optimal = self->optimal;
    wq_turn *turn = &optimal->turn;
    const wq_watch *watch = &self->worker->watch;
    if (wq_status_of(self->worker) == WQ_NO_MEMORY) self->status = WQ_NO_MEMORY;
    if (watch->stopped) cut_short(optimal);
    wq_lock(optimal);
    turn->most_steps = wq_most(turn->most_steps, turn->allowance - wq_allowance_left(watch));
    if (--turn->threads == 0) {
        bool is_done = turn->allowance < INT64_MAX || !turn->is_cut_short;
        begin_turn(optimal, wq_least(turn->number + is_done, LAST_TURN));
        optimal->turns_ended++;
    }
    wq_unlock(&optimal->locked);
}

/* A thread takes groups of its own, and then helps with the others. */
static void take_turn(thread *self) {
    wq_optimal *optimal = self->optimal;
    wq_worker *worker = self->worker;
    wq_caller until_turn_ends = {must_end_turn, self};
    worker->watch = wq_watch_for(&until_turn_ends);
    worker->watch.allowance = optimal->turn.allowance, worker->width = optimal->turn.width;
    for (wq_branch *group; !worker->watch.stopped && (group = claim(optimal));)
        if (open_group(self, group)) work_on(self, group);
    for (size_t g = 0; g < optimal->group_count && !worker->watch.stopped; g++)
        if (join_group(self, optimal->smallest_first[g])) work_on(self, optimal->smallest_first[g]);
    leave_turn(self);
}

wq_status wq_optimal_work(wq_optimal *optimal, const wq_caller *caller) {
    thread self = {optimal, caller, wq_borrow(optimal, NULL)};
    if (!self.worker) return WQ_NO_MEMORY;
    for (size_t next_turn = 0; !must_leave(&self);) {
        wq_lock(optimal);
        bool is_over = optimal->is_over, joins = !is_over && optimal->turns_ended >= next_turn;
        if (joins) optimal->turn.threads++, next_turn = optimal->turns_ended + 1;
        wq_unlock(&optimal->locked);
        if (is_over) break;
        if (joins)
            take_turn(&self);
        else
            wq_wait(optimal);
    }
    wq_hand_back(optimal, self.worker);
    return self.status;
}
