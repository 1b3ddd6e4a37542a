#include "buffer.h"

#include <stdlib.h>

#define FIRST_ROOM 256

wq_status wq_reserve(wq_buffer *buffer, size_t more) {
    if (more <= buffer->room - buffer->size) return WQ_OK;
    if (more > SIZE_MAX / 4 || buffer->size > SIZE_MAX / 4) return WQ_NO_MEMORY;
    size_t room = buffer->room ? 2 * buffer->room : FIRST_ROOM;
    if (room < buffer->size + more) room = buffer->size + more;
    uint8_t *bytes = realloc(buffer->bytes, room);
    if (!bytes) return WQ_NO_MEMORY;
    buffer->bytes = bytes, buffer->room = room;
    return WQ_OK;
}

void wq_buffer_free(wq_buffer *buffer) {
    if (!buffer) return;
    free(buffer->bytes);
    *buffer = (wq_buffer){0};
}
