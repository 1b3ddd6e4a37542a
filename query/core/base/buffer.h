/* Results that grow. */
#ifndef WQ_BUFFER_H
#define WQ_BUFFER_H

#include <string.h>

#include "wordquery.h"

/* Makes room for so many more bytes. */
wq_status wq_reserve(wq_buffer *buffer, size_t more);

static inline wq_status wq_append(wq_buffer *buffer, const void *bytes, size_t size) {
    if (size > buffer->room - buffer->size && wq_reserve(buffer, size)) return WQ_NO_MEMORY;
    if (size) memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return WQ_OK;
}

#endif
