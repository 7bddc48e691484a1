// What stands in the maps. Each thing's class, picture and properties come from Tiled.
#include "game.h"

enum { INSET = 4 }; // of a thing's body, within its picture
static const Burst sparkle = {&quest_puff_fade, 12, PER_SECOND(150), 0};

void things_place(Quest *quest) {
    quest->thing_count = min(quest->map->object_count, MOST_THINGS);
    for (int i = 0; i < quest->thing_count; i++) {
        const MapObject *object = &quest->map->objects[i];
        const Body body = {.at = {PIXELS(object->x + INSET), PIXELS(object->y + INSET)},
                           .width = object->width - 2 * INSET,
                           .height = object->height - 2 * INSET};
        const bool gone = quest->progress.gone[quest->progress.place][i];
        quest->things[i] = (Thing){.object = object, .body = body, .gone = gone};
    }
}

// Small foes are back at the next visit. All else is gone for good.
void take_away(Quest *quest, Thing *thing) {
    const QuestFoeProperties *foe = quest_foe_properties(thing->object);
    const Vector middle = middle_of(&thing->body);
    thing->gone = true;
    quest->progress.gone[quest->progress.place][thing - quest->things] = !foe || foe->boss;
    particles_burst(&quest->particles, &sparkle, whole(middle.x), whole(middle.y), 0);
}

// A guarded treasure appears when its guards are beaten.
static bool is_there(const Quest *quest, const Thing *thing) {
    const QuestTreasureProperties *treasure = quest_treasure_properties(thing->object);
    for (int i = 0; treasure && treasure->guarded && i < quest->thing_count; i++) {
        if (is_guard(&quest->things[i], thing->object)) {
            return false;
        }
    }
    return !thing->gone;
}

static void collect(Quest *quest, Thing *thing) {
    const QuestTreasureProperties *treasure = quest_treasure_properties(thing->object);
    Progress *progress = &quest->progress;
    progress->gems += treasure->gems;
    progress->more_hearts += treasure->hearts;
    progress->has_key |= treasure->key;
    progress->has_flame |= treasure->flame;
    quest->round.lives += treasure->hearts;
    round_cue(&quest->round, treasure->gems ? &quest_gem : &quest_fanfare);
    say(quest, thing->object, treasure->says);
    take_away(quest, thing);
}

void things_touch(Quest *quest) {
    Body *hero = &quest->hero.body;
    EACH_THING (thing, quest) {
        const Box feet = body_box(hero), box = body_box(&thing->body);
        const int kind = thing->object->kind;
        if (!boxes_overlap(&feet, &box) || !is_there(quest, thing)) {
            continue;
        }
        if (kind == QUEST_DOOR) {
            quest->door = thing->object;
            fade_start(&quest->fade, BLACK, FADE_TIME);
        } else if (kind == QUEST_TREASURE) {
            collect(quest, thing);
        } else if (kind == QUEST_FRIEND || kind == QUEST_GATE || kind == QUEST_CAMPFIRE) {
            const Box before = {whole(hero->at.x - hero->speed.x), feet.y, feet.width, feet.height};
            const bool vertical = boxes_overlap(&before, &box); // undo only the step that hit it
            hero->speed = vertical ? (Vector){0, -hero->speed.y} : (Vector){-hero->speed.x, 0};
            body_move(hero, &quest->map->grid, KIND(QUEST_SOLID), 0);
        }
    }
}

// Draws those that stand behind the hero, or the others. Each picture is followed by its second
// frame.
void things_draw(const Quest *quest, bool in_front) {
    const Camera *camera = &quest->camera;
    const unsigned clock = quest->round.frame;
    EACH_THING (thing, quest) {
        const Box box = box_inset(body_box(&thing->body), -INSET);
        const bool is_in_front = box.y + 12 > whole(quest->hero.body.at.y);
        if (is_in_front != in_front || !is_there(quest, thing)) {
            continue;
        }
        const int tile = quest_details_of(thing->object)->tile;
        const Style style = thing->hurt_frames & 4 ? FLASH : 0;
        if (tile >= 0) {
            camera_draw_sprite(camera, &quest_things, tile + clock / 14 % 2, box.x, box.y, style);
        } else if (thing->object->kind == QUEST_FOE) {
            camera_draw_animation(camera, &quest_moth_flap, clock, box.x - 24, box.y - 12, style);
        } else if (thing->object->kind == QUEST_BEACON && quest->beacon_lit) {
            camera_draw_animation(camera, &quest_flame_burn, clock, box.x, box.y - 146, 0);
        }
    }
}
