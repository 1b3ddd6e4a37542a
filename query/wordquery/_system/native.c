#include "native.h"

#include <fcntl.h>

enum { NANOSECONDS_IN_A_PAUSE = 100000 };

#ifdef _WIN32

#include <io.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, OPEN_TRIES = 25, MILLISECONDS_BETWEEN_TRIES = 10 };

static bool widen(const char *path, wchar_t wide[LONGEST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH);
}

static uint64_t joined(DWORD high, DWORD low) { return (uint64_t)high << 32 | low; }

static uint64_t ticks(FILETIME time) { return joined(time.dwHighDateTime, time.dwLowDateTime); }

static HANDLE handle_of(int descriptor) { return (HANDLE)_get_osfhandle(descriptor); }

wq_system wq_this_system(void) { return WQ_WINDOWS; }

int wq_system_error(void) { return GetLastError(); }

bool wq_means_no_file(int error) {
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

/* A file is refused for a moment while it is being replaced, or read by a virus scanner. */
static bool may_pass(int error) {
    return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
}

int wq_open_to_read(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (!widen(path, wide)) return -1;
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    for (int tries = 1;; tries++) {
        HANDLE file = CreateFileW(wide, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_NOINHERIT);
            if (descriptor < 0) CloseHandle(file), SetLastError(ERROR_TOO_MANY_OPEN_FILES);
            return descriptor;
        }
        if (tries == OPEN_TRIES || !may_pass(GetLastError())) return -1;
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
}

/* A file's index takes a handle, and a busy follower's handles would keep a writer out. Times are
 * enough, since `replace` makes each file's later than the last one's. */
bool wq_stamp_file(const char *path, wq_stamp *stamp) {
    wchar_t wide[LONGEST_PATH];
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!widen(path, wide) || !GetFileAttributesExW(wide, GetFileExInfoStandard, &about))
        return false;
    stamp->identity = ticks(about.ftCreationTime);
    stamp->size = joined(about.nFileSizeHigh, about.nFileSizeLow);
    stamp->changed_at = ticks(about.ftLastWriteTime);
    return true;
}

void *wq_map(int descriptor, size_t size) {
    HANDLE mapping = CreateFileMappingW(handle_of(descriptor), NULL, PAGE_READONLY, 0, 0, NULL);
    if (!mapping) return NULL;
    void *start = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size);
    DWORD error = GetLastError();
    CloseHandle(mapping);
    SetLastError(error);
    return start;
}

void wq_unmap(void *start, size_t size) { UnmapViewOfFile(start); }

int64_t wq_nanoseconds(void) {
    LARGE_INTEGER count, in_a_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&in_a_second);
    return count.QuadPart * (1e9 / in_a_second.QuadPart);
}

/* `Sleep` takes up to 16 ms, but Windows had nothing finer before 2018. */
void wq_pause(void) {
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -NANOSECONDS_IN_A_PAUSE / 100};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    else
        Sleep(1);
    if (timer) CloseHandle(timer);
}

/* `isatty` is true of NUL too. */
bool wq_is_terminal(int descriptor) {
    DWORD mode;
    return GetConsoleMode(handle_of(descriptor), &mode);
}

bool wq_start_styles(int descriptor) {
    HANDLE console = handle_of(descriptor);
    DWORD mode, needed = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    if (!GetConsoleMode(console, &mode)) return false;
    return (mode & needed) == needed || SetConsoleMode(console, mode | needed);
}

#else

#include <errno.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define THIS_SYSTEM WQ_MACOS
#define CHANGED_AT st_ctimespec
#else
#define THIS_SYSTEM WQ_UNIX
#define CHANGED_AT st_ctim
#endif

static int64_t in_nanoseconds(struct timespec time) {
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

wq_system wq_this_system(void) { return THIS_SYSTEM; }

int wq_system_error(void) { return errno; }

bool wq_means_no_file(int error) { return error == ENOENT || error == ENOTDIR; }

int wq_open_to_read(const char *path) { return open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); }

bool wq_stamp_file(const char *path, wq_stamp *stamp) {
    struct stat status;
    if (stat(path, &status)) return false;
    *stamp = (wq_stamp){status.st_ino, status.st_size, in_nanoseconds(status.CHANGED_AT)};
    return true;
}

void *wq_map(int descriptor, size_t size) {
    void *start = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
    return start == MAP_FAILED ? NULL : start;
}

void wq_unmap(void *start, size_t size) { munmap(start, size); }

int64_t wq_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return in_nanoseconds(now);
}

void wq_pause(void) { nanosleep(&(struct timespec){0, NANOSECONDS_IN_A_PAUSE}, NULL); }

bool wq_is_terminal(int descriptor) { return isatty(descriptor); }

bool wq_start_styles(int descriptor) { return isatty(descriptor); }

#endif
