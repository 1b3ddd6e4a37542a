/* Scores a batch of plainly written boards, for which a host's own parser would be too slow. */
#include <string.h>

#include "base/buffer.h"
#include "base/watch.h"

#define LONGEST_LINE 1000 /* too short for a board that is over the limit */
#define TILE_SIZE 4

/* Writes a line's tiles. A line that it cannot read gives a board that the solver refuses. */
static wq_board read_board(const uint8_t *line, size_t size, const uint8_t *tile_of,
                           uint8_t *tiles) {
    const wq_board refused = {tiles, 0, 0, 0};
    uint32_t separator = 0, cells = 0, rows = 1, columns = 0;
    size_t used = 0;
    if (size && line[size - 1] == '\r') size--;
    if (size > LONGEST_LINE) return refused;
    for (size_t at = 0; at < size;) {
        uint32_t character = line[at++];
        if (character == '/' || character == ' ') {
            if (!separator) separator = character, columns = cells;
            if (character != separator || cells != rows * columns) return refused;
            rows++;
            continue;
        }
        if (character > 127) { /* only the first byte of two may start a letter */
            if (character < 0xC2 || character > 0xDF || at == size || (line[at] & 0xC0) != 0x80)
                return refused;
            character = (character & 0x1F) << 6 | (line[at++] & 0x3F);
        }
        const uint8_t *tile = tile_of + TILE_SIZE * character;
        if (tile[TILE_SIZE - 1] != WQ_END_OF_TILE) return refused;
        memcpy(tiles + used, tile, TILE_SIZE);
        while (tiles[used] != WQ_END_OF_TILE) used++;
        used++, cells++;
    }
    while (!separator && rows * rows < cells) columns = ++rows;
    /* Rows of one or two letters could be tiles with spaces between them. */
    return columns < 3 ? refused : (wq_board){tiles, used, rows, columns};
}

wq_status wq_boggle_score_lines(wq_boggle *solver, wq_codes text, const uint8_t *tile_of,
                                uint32_t rank_limit, wq_buffer *tallies, const wq_caller *caller) {
    uint8_t tiles[TILE_SIZE * LONGEST_LINE];
    for (const uint8_t *end; text.size && (end = memchr(text.bytes, '\n', text.size));) {
        size_t size = end - text.bytes;
        wq_board board = read_board(text.bytes, size, tile_of, tiles);
        wq_boggle_tally tally;
        wq_status status = wq_boggle_score(solver, &board, rank_limit, &tally, caller);
        if (status == WQ_STOPPED) return status;
        if (status != WQ_OK) tally = (wq_boggle_tally){UINT64_MAX, UINT64_MAX};
        WQ_TRY(wq_append(tallies, &tally, sizeof tally));
        text = (wq_codes){end + 1, text.size - size - 1};
    }
    return WQ_OK;
}
