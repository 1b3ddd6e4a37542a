/* What an instant query needs of the operating system. A path is in Python's file system encoding.
 * After a failure, wq_system_error says why. */
#ifndef WQ_NATIVE_H
#define WQ_NATIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { WQ_UNIX, WQ_MACOS, WQ_WINDOWS } wq_system;

/* Differs between one file and the next at the same path, even if their bytes are equal. */
typedef struct {
    uint64_t identity, size, changed_at;
} wq_stamp;

wq_system wq_this_system(void);

/* Returns `errno`, or on Windows the system's own number. */
int wq_system_error(void);
bool wq_means_no_file(int error);

/* Returns a descriptor that does not hinder the file's renaming, or -1. It waits for no pipe. */
int wq_open_to_read(const char *path);
bool wq_stamp_file(const char *path, wq_stamp *stamp);

/* Returns NULL if it fails. The mapping does not need the descriptor to stay open. */
void *wq_map(int descriptor, size_t size);
void wq_unmap(void *start, size_t size);

int64_t wq_nanoseconds(void);

/* Sleeps for a fraction of a millisecond. */
void wq_pause(void);

bool wq_is_terminal(int descriptor);

/* Asks a terminal to act on ANSI styles, and returns whether it will. */
bool wq_start_styles(int descriptor);

#endif
