// Streamed frames. Each picture's are gathered afresh in one of two rooms, from the other room if
// the last picture had them, and otherwise from the cartridge.
#include <string.h>

#include "engine/addresses.h"
#include "engine/scene_parts.h"

typedef struct {
    const uint8_t *patterns;
    uint32_t address;
} Held;

typedef struct {
    Held held[MOST_STREAMED_FRAMES];
    uint32_t count, bytes;
} Room;

static Room rooms[2];
static unsigned filling;
static uint32_t filled_at; // by art_clock

static const Held *find(const Room *room, const uint8_t *patterns) {
    for (const Held *held = room->held; held < room->held + room->count; held++) {
        if (held->patterns == patterns) {
            return held;
        }
    }
    return NULL;
}

static void change_rooms(void) {
    if (art_clock != filled_at + 1) {
        rooms[filling].count = 0;
    }
    filled_at = art_clock;
    filling ^= 1;
    rooms[filling].count = rooms[filling].bytes = 0;
}

static uint32_t fetch(const Sheet *sheet, const uint8_t *patterns, uint32_t bytes) {
    if (art_clock != filled_at) {
        change_rooms();
    }
    Room *room = &rooms[filling];
    const Held *held = find(room, patterns);
    if (held) {
        return held->address;
    }
    const ArtSet *set = loaded_assets->set;
    REQUIRE(room->bytes + bytes <= set->frame_room_bytes && room->count < MOST_STREAMED_FRAMES,
            "no room for another frame of the streamed %dx%d sheet; show fewer at once, or give "
            "their number in art.txt, as `stream 8`",
            sheet->width, sheet->height);
    const uint32_t address = set->frame_rooms[filling] + room->bytes;
    held = find(&rooms[!filling], patterns);
    if (held) {
        memcpy(vram() + address, vram() + held->address, bytes);
    } else {
        cart_read(vram() + address, patterns, bytes);
    }
    room->held[room->count++] = (Held){patterns, address};
    room->bytes += bytes;
    return address;
}

const Piece *art_streamed_pieces(const Sheet *sheet, int frame) {
    require_set(sheet);
    const uint8_t *data = sheet->source->data;
    Piece *pieces = sheet->source->spare;
    const size_t pieces_bytes = sheet->pieces_per_frame * sizeof(Piece);
    StreamedFrame streamed;
    const uint8_t *record = data + (size_t)frame * (sizeof streamed + pieces_bytes);
    cart_read(&streamed, record, sizeof streamed);
    cart_read(pieces, record + sizeof streamed, pieces_bytes);
    const uint32_t address = fetch(sheet, data + streamed.offset, streamed.bytes);
    for (Piece *piece = pieces; piece < pieces + sheet->pieces_per_frame; piece++) {
        uint32_t look = piece->look;
        if (look == PIECE_EMPTY) {
            continue;
        }
        if (sheet->source->palette) {
            const unsigned own = FROM_FIELD(SPRITE_LOOK_PALETTE, look);
            look ^= TO_FIELD(SPRITE_LOOK_PALETTE, own ^ sheet->source->palette(sheet, own));
        }
        piece->look = look_moved(look, address);
    }
    return pieces;
}
