// The places, the ways between them, and a frame of the game.
#include "game.h"

#include <string.h>

static const struct {
    const Map *map;
    const char *name;
    const Tune *music;
} places[PLACES] = {
    {&quest_village, "Beacon Bay", &quest_home},
    {&quest_woods, "Bramble Woods", &quest_trail},
    {&quest_cave, "Glimmer Cave", &quest_deep},
    {&quest_lair, "The Moth’s Lair", &quest_duel},
};

static void arrive(Quest *quest) {
    quest->map = places[quest->progress.place].map;
    quest->round.music = places[quest->progress.place].music;
    const MapObject *at = &quest->map->objects[quest->progress.arrival % quest->map->object_count];
    const int x = at->x + at->width / 2, y = at->y + at->height;
    quest->hero.body = (Body){.at = {PIXELS(x - 10), PIXELS(y)}, .width = 20, .height = 14};
    quest->camera = camera_for(quest->map, HUD_HEIGHT);
    quest->camera.slack_x = quest->camera.slack_y = 24;
    quest->camera.lag = 5;
    camera_centre(&quest->camera, x, y);
    things_place(quest);
    quest->particles = (Particles){0};
}

// A door leads to the entrance of the same name in another map.
static void go_through(Quest *quest, const MapObject *door) {
    const Map *map = quest_door_properties(door)->leads_to;
    const char *name = quest_details_of(door)->name;
    for (const MapObject *it = map->objects; it < map->objects + map->object_count; it++) {
        if (it->kind == QUEST_ENTRANCE && strcmp(quest_details_of(it)->name, name) == 0) {
            quest->progress.arrival = (uint8_t)(it - map->objects);
        }
    }
    for (int place = 0; place < PLACES; place++) {
        quest->progress.place = places[place].map == map ? place : quest->progress.place;
    }
    arrive(quest);
    round_save(&quest->round);
}

static void quest_start(Quest *quest) {
    quest->round.lives = HEARTS + quest->progress.more_hearts;
    arrive(quest);
}

static void quest_update(Quest *quest, const Input *input) {
    if (fade_update(&quest->fade)) {
        go_through(quest, quest->door);
    } else if (!fade_busy(&quest->fade) && !talk_update(quest, input)) {
        hero_move(quest, input);
        things_touch(quest);
        foes_update(quest);
    }
    particles_update(&quest->particles);
    const Vector hero = middle_of(&quest->hero.body);
    camera_follow(&quest->camera, whole(hero.x), whole(hero.y) - (quest->beacon_lit ? 90 : 0));
}

static void draw_hud(const Quest *quest) {
    const Progress *progress = &quest->progress;
    draw_string(&quest_letters, VIDEO_WIDTH / 2, 8, places[progress->place].name, TEXT_CENTRED);
    for (int heart = 0; heart < HEARTS + progress->more_hearts; heart++) {
        draw_sprite(&quest_marks, heart >= quest->round.lives, 16 + 20 * heart, 13, 0);
    }
    if (progress->has_key) {
        draw_animation(progress->has_flame ? &quest_things_lamp : &quest_things_key, 0, 500, 4, 0);
    }
    draw_animation(&quest_things_gem, 0, 556, 0, 0);
    draw_digits(&quest_letters, 624, 8, progress->gems, 2, TEXT_RIGHT);
}

static void quest_draw(const Quest *quest) {
    camera_draw_map(&quest->camera, quest->map);
    things_draw(quest, false);
    hero_draw(quest);
    draw_front_layer();
    things_draw(quest, true);
    particles_draw(&quest->particles, camera_x(&quest->camera), camera_y(&quest->camera));
    camera_draw_border(&quest->camera);
    draw_hud(quest);
    talk_draw(quest);
    fade_draw(&quest->fade);
}

static void draw_title(unsigned clock) {
    draw_map(&quest_village, 168 + sine(clock / 4, 32), 0);
}

ADVENTURE(quest, Quest, .id = "quest", .title = "Foxlight", .assets = &quest_assets,
          .logo = &quest_logo, .icon = &quest_icon, .music = &quest_home, .font = &quest_letters,
          .help = "Press A to talk, or to swing your stick.", .draw_title = draw_title,
          SAVED(Quest, progress, 1));
