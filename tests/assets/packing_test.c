// Seeded properties of the packers, and what they say when the art does not fit.
#include "check.h"

#include "engine/unpack.h"

TEST(unpack_restores_what_pack_made_at_any_alignment_and_writes_nothing_else) {
    for (int round = 0; round < 300; round++) {
        Bytes bytes = {0};
        for (int runs = round ? below(12) : 0; runs; runs--) {
            int back = below(2) && bytes.size ? 1 + below((int)bytes.size) : 0;
            for (int length = below(2) ? below(24) : below(600); length; length--)
                bytes_add_byte(&bytes, back ? bytes.data[bytes.size - back] : below(256));
        }
        int offset = round % 4;
        uint8_t *to = allocate(offset + bytes.size, 1); // exact, so the sanitizer guards its end
        unpack(pack(&bytes), to + offset);
        assert_memory_equal(to, "\0\0\0", offset);
        if (bytes.size)
            assert_memory_equal(to + offset, bytes.data, bytes.size);
    }
}

// A set that one of GAME_PALETTES hidden palettes grants. Neighbours have `overlap` colours alike.
static ColourSet planted_set(int overlap) {
    int first = below(GAME_PALETTES) * (MOST_COLOURS - overlap);
    Image image = image_blank("", 2 + below(8), 1);
    for (int x = 0; x < image.width; x++)
        image.pixels[x] = colour_number(first + below(MOST_COLOURS));
    return colours_of(&image, image_box(&image), "set", REDUCE);
}

TEST(colours_drawn_from_twelve_full_palettes_are_packed_into_twelve) {
    for (int round = 0; round < 40; round++) {
        Palettes palettes;
        palettes_start(&palettes, 0, GAME_PALETTES);
        ColourSet sets[200];
        for (int i = 0; i < COUNT(sets); i++) {
            sets[i] = planted_set(round % 4);
            palettes_wish(&palettes, &sets[i], &(Image){.path = format("round %d", round)},
                          (Box){0});
        }
        assert_true(palettes_pack(&palettes));
        for (int i = 0; i < COUNT(sets); i++)
            assert_in_range(palettes_find(&palettes, &sets[i]), 0, GAME_PALETTES - 1);
    }
}

// Squares of the grid, each empty, new noise in one of three ranges of colour, or an old one.
static Image random_frame(int width, int height) {
    Image frame = image_blank("", width, height);
    Image square = noise(8, 8, 0, 1, true);
    for (int y = 0; y < height; y += 8)
        for (int x = 0; x < width; x += 8) {
            square = below(2) ? flipped(square, below(8))
                              : noise(8, 8, 10 * below(3), 1 + below(15), below(2));
            if (below(3))
                paste(frame, x, y, square);
        }
    return frame;
}

TEST(random_sheets_are_drawn_exactly) {
    for (int seed = 0; seed < 30; seed++) {
        start_afresh(seed);
        Image images[2];
        Bytes settings = {0};
        for (int i = 0; i < COUNT(images); i++) {
            int width = 1 + below(80);
            int height = 1 + below(80);
            images[i] = image_blank(format("seed %d", seed), width * (1 + below(2)), height * 2);
            for (int y = 0; y < images[i].height; y += height)
                for (int x = 0; x < images[i].width; x += width)
                    paste(images[i], x, y, random_frame(width, height));
            save_encoded(format("%d.png", i), images[i], (Encoding){.mode = below(2) * AS_INDEXED});
            bytes_print(&settings, "%d.png frame %dx%d\n", i, width, height);
        }
        save_text("art.txt", "%s", (char *)settings.data);
        Art art = compile();
        for (int i = 0; i < COUNT(images); i++)
            assert_same_picture(sheet_picture(&art, i, 0), images[i]);
    }
}

TEST(a_picture_is_cut_finer_when_large_sprites_would_need_too_many_palettes) {
    // Every pair of seven ranges of 7 colours, side by side: 21 palettes whole, but 4 in halves.
    Image image = image_blank("", 16, 8 * 21);
    for (int a = 0, y = 0; a < 7; a++)
        for (int b = 0; b < a; b++, y += 8) {
            paste(image, 0, y, noise(8, 8, 7 * a, 7, false));
            paste(image, 8, y, noise(8, 8, 7 * b, 7, false));
        }
    save_png("a.png", image);
    save_text("art.txt", "a.png frame 16x8");
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0), image);
}

TEST(twelve_palettes_fit_and_a_thirteenth_is_refused_with_the_numbers) {
    for (int i = 0; i <= GAME_PALETTES; i++) {
        assert_null(refusal(NULL));
        save_png(format("%02d.png", i), noise(8, 8, 15 * i, 15, false));
    }
    assert_null(refusal(NULL));
    save_text("art.txt", "* whole");
    assert_refused("12.png: no palette has room for the 15 colours at (0, 0); the art packs into "
                   "13 palettes of 15 colours and can have 12");
}

TEST(too_many_recolourings_are_refused_with_the_numbers) {
    save_png("a.png", noise(8, 8, 0, 2, false));
    Bytes settings = {0};
    for (int i = 0; i < GAME_PALETTES; i++)
        bytes_print(&settings, "a.png recolour r%d *=%03x\n", i, i);
    save_text("art.txt", "%s", (char *)settings.data);
    assert_refused("a.png: it needs room in 13 palettes");
}

TEST(a_frame_of_too_many_sprites_is_refused) {
    Image image = image_blank("", 1024, 1024);
    for (int i = 0; i < 1024 * 1024; i++)
        image.pixels[i] = 0;
    save_encoded("a.png", image, (Encoding){.mode = AS_INDEXED});
    assert_refused("the frame at (0, 0) takes 256 sprites; a frame can take 255");
}
