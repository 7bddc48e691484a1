// Each wrong call stops the program with its reason, and the nearest right call does not.
#include "hal/audio.h"
#include "rvcade.h"
#include "stops.h"
#include "support/rig.h"

static const Assets art = {.vram_start = ENGINE_VRAM_BYTES, .vram_end = ENGINE_VRAM_BYTES};
static const Piece pieces[3];
static const Sheet plain = {.pieces = pieces,
                            .width = 16,
                            .height = 8,
                            .frames = 3,
                            .pieces_per_frame = 1,
                            .zoom = 1,
                            .simple_frames = 3};

TEST(a_frame_that_the_sheet_lacks_is_explained) {
    Sheet masked = plain;
    masked.mask = (const uint32_t[3 * 8]){0};
    console_start(&art);
    draw_sprite(&plain, 2, 0, 0, 0);
    assert_stops(draw_sprite(&plain, 3, 0, 0, 0), "16x8 sheet has no frame 3; its last is 2");
    assert_stops(draw_sprite(&plain, -1, 0, 0, FLIP_X), "no frame -1");
    mask_of(&masked, 2, 0, 0, false);
    assert_stops(mask_of(&masked, 3, 0, 0, false), "no frame 3");
    assert_stops(mask_of(&plain, 0, 0, 0, false), "needs `mask` in art.txt");
}

TEST(a_recolouring_that_the_sheet_lacks_is_explained) {
    Sheet twin = plain;
    twin.recolours = (const uint8_t[]){0, 1};
    twin.recolourings = 1;
    console_start(&art);
    draw_sprite(&twin, 0, 0, 0, RECOLOUR(1) | FLIP_Y);
    draw_sprite(&plain, 0, 0, 0, RECOLOUR(1) | FLASH);
    assert_stops(draw_sprite(&twin, 0, 0, 0, RECOLOUR(2)), "no recolouring 2;");
    assert_stops(draw_sprite(&twin, 0, 0, 0, RECOLOUR(-1)), "no recolouring 255;");
    assert_stops(draw_sprite(&plain, 0, 0, 0, RECOLOUR(1)), "no recolouring 1;");
}

TEST(drawing_art_that_is_not_loaded_is_explained) {
    console_start(NULL);
    assert_stops(draw_sprite(&plain, 0, 0, 0, 0), "no art is loaded");
    assert_stops(draw_map(&(Map){0}, 0, 0), "no art is loaded");
}

TEST(a_map_without_a_grid_is_explained) {
    const Grid none = {0};
    Body body = {.speed = {PIXELS(9), 0}, .width = 1, .height = 1};
    assert_stops(grid_at(&none, 5, 5), "the map has no grid");
    assert_stops(body_move(&body, &none, KIND(1), 0), "the map has no grid");
}

TEST(a_body_without_a_size_is_explained) {
    const Grid grid = {(const uint8_t[]){1}, 1, 1, 4, 1};
    assert_stops(body_move(&(Body){.height = 8}, &grid, KIND(1), 0), "a width and a height");
}

TEST(a_kind_that_no_set_can_hold_is_explained) {
    static const Kinds highest = KIND(31);
    static volatile int kind = 31;
    assert_int_equal(KIND(kind), highest);
    assert_stops((void)KIND(32), "kinds 0 to 31");
}

TEST(an_empty_range_of_random_numbers_is_explained) {
    static Random random;
    assert_int_equal(random_below(&random, 1) + random_between(&random, 5, 5), 5);
    assert_stops(random_below(&random, 0), "a count above 0");
    assert_stops(random_between(&random, 6, 5), "its low end first");
}

TEST(a_game_without_an_id_or_a_title_is_explained) {
    assert_stops(game_run(&(Game){.title = "T"}), "GAME needs .id and .title");
    assert_stops(game_run(&(Game){.id = "i"}), "GAME needs .id and .title");
}

TEST(a_voice_past_the_last_is_explained_and_a_pitch_does_not_wrap) {
    assert_stops(audio_tone(AUDIO_VOICES, 0), "the voices are 0 to 15");
    audio_pitch(0, AUDIO_STEP(7000));
    assert_int_equal(machine_written(AUDIO_PITCH), AUDIO_PITCH_STEP);
    assert_false(sound_playing(NULL));
}
