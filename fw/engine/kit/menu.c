#include "engine/kit/menu.h"

#include "engine/motion.h"

enum { REPEAT_AFTER = MILLISECONDS(400), REPEAT_EVERY = MILLISECONDS(100) };
enum { PADDING = 12, ROW_GAP = 4, POINTER_WIDTH = 24, ARROW_ROWS = 4 };

static bool is_enabled(const Menu *menu, int item) {
    return item < menu->count && ((unsigned)item >= 32 || !(menu->disabled >> item & 1));
}

static int rows_of(const Menu *menu) {
    return menu->rows ? min(menu->rows, menu->count) : menu->count;
}

// The first row that shows: as before, if that keeps the pointer in sight.
static int top_of(const Menu *menu) {
    const int top = clamp(menu->top, menu->chosen + 1 - rows_of(menu), menu->chosen);
    return min(top, menu->count - rows_of(menu));
}

// The next item that can be chosen that way, or the same one.
static int neighbour(const Menu *menu, int step, bool wraps) {
    for (int i = 1; i <= menu->count; i++) {
        const int item = menu->chosen + i * step, wrapped = (item + menu->count) % menu->count;
        if (item != wrapped && !wraps) {
            break;
        }
        if (is_enabled(menu, wrapped)) {
            return wrapped;
        }
    }
    return menu->chosen;
}

MenuEvent menu_update(Menu *menu, const Input *input) {
    if (!is_enabled(menu, menu->chosen)) {
        menu->chosen = (uint8_t)neighbour(menu, 1, true);
    }
    const int before = menu->chosen, step = input_y(input);
    if (input->pressed & (BUTTON_UP | BUTTON_DOWN)) {
        menu->chosen = (uint8_t)neighbour(menu, step, true);
        menu->held_frames = 1;
    } else if (!step) {
        menu->held_frames = 0;
    } else if (menu->held_frames == REPEAT_AFTER) {
        menu->chosen = (uint8_t)neighbour(menu, step, false);
        menu->held_frames -= REPEAT_EVERY - 1;
    } else if (menu->held_frames) {
        menu->held_frames++;
    }
    menu->top = (uint8_t)top_of(menu);

    if (input->pressed & (BUTTON_A | BUTTON_START) && is_enabled(menu, menu->chosen)) {
        return MENU_PICKED;
    }
    if (input->pressed & BUTTON_B) {
        return MENU_CANCELLED;
    }
    return menu->chosen != before ? MENU_MOVED : MENU_WAITING;
}

Box menu_box(const Menu *menu, const Font *font, int x, int y) {
    int width = 0;
    for (int item = 0; item < menu->count; item++) {
        width = max(width, string_width(font, menu->items[item], 0));
    }
    width += 2 * (PADDING + POINTER_WIDTH);
    return (Box){x - width / 2, y, width,
                 2 * PADDING + rows_of(menu) * (line_height(font, 0) + ROW_GAP) - ROW_GAP};
}

// A triangle with its point at (x, y), which says that there is more that way.
static void draw_arrow(int x, int y, int away) {
    for (int row = 0; row < ARROW_ROWS; row++) {
        draw_block(x - 1 - 2 * row, y + 2 * row * away, 2 + 4 * row, 2, INK_FLAT);
    }
}

void draw_menu_items(const Menu *menu, const Font *font, const Box *box) {
    const int top = top_of(menu), end = top + rows_of(menu), x = box->x + PADDING;
    for (int item = top; item < end; item++) {
        const int y = box->y + PADDING + (item - top) * (line_height(font, 0) + ROW_GAP);
        TextStyle ink = is_enabled(menu, item) ? INK_WHITE : INK_DIM;
        if (item == menu->chosen && ink != INK_DIM) {
            ink = INK_GOLD;
            draw_string(font, x + 4, y, ">", ink);
        }
        draw_string(font, x + POINTER_WIDTH, y, menu->items[item], ink);
    }
    const int arrows = box->x + box->width - PADDING - POINTER_WIDTH / 3;
    if (top > 0) {
        draw_arrow(arrows, box->y + PADDING, 1);
    }
    if (end < menu->count) {
        draw_arrow(arrows, box->y + box->height - PADDING - 2, -1);
    }
}

void draw_menu(const Menu *menu, const Font *font, int x, int y) {
    if (menu->count) {
        const Box box = menu_box(menu, font, x, y);
        draw_panel(box.x, box.y, box.width, box.height);
        draw_menu_items(menu, font, &box);
    }
}
