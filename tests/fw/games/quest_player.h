// Plays Foxlight with the pad alone: finds its way, fights what comes near, and reads all that is
// said.
#pragma once

#include "examples/quest/game.h"
#include "support/rig_flow.h"

#include <stdio.h>

enum { SPOT = 8, COLUMNS = 200, ROWS = 150, FAR = 0x7fff, PATIENCE = SECONDS(120) };

static Quest *quest;
static FILE *script; // if set, it gets the buttons as an input script
static int frames_played;
static int16_t distance[ROWS][COLUMNS]; // to the goal, from each spot of the map

static void hold(Buttons buttons, int frames) {
    static const struct {
        Buttons button;
        const char *name;
    } names[] = {{BUTTON_A, " A"},
                 {BUTTON_UP, " UP"},
                 {BUTTON_DOWN, " DOWN"},
                 {BUTTON_LEFT, " LEFT"},
                 {BUTTON_RIGHT, " RIGHT"}};
    if (script) {
        fprintf(script, "%d", frames_played);
        for (int i = 0; i < COUNT_OF(names); i++) {
            fputs(buttons & names[i].button ? names[i].name : "", script);
        }
        fputs("\n", script);
    }
    frames_played += frames;
    rig_hold(buttons, frames);
}

static void tap(Buttons buttons) {
    hold(buttons, 1);
    hold(0, 1);
}

// Switches on, and takes the title's first choice.
static void begin(void) {
    quest = rig_switch_on(&quest_game);
    frames_played = 0;
    hold(0, 20);
    tap(BUTTON_A);
    hold(0, SECONDS(1));
}

static Thing *find(int kind, const char *name) {
    EACH_THING (thing, quest) {
        if (thing->object->kind == kind &&
            strcmp(quest_details_of(thing->object)->name, name) == 0) {
            return thing;
        }
    }
    fail_msg("there is no '%s' here", name);
    return NULL;
}

static Box around(int column, int row) {
    return (Box){column * SPOT - 14, row * SPOT - 11, 28, 22};
}

static bool is_free(Box box) {
    EACH_THING (thing, quest) {
        const int kind = thing->object->kind;
        const Box other = body_box(&thing->body);
        if (!thing->gone && boxes_overlap(&box, &other) &&
            (kind == QUEST_FRIEND || kind == QUEST_GATE || kind == QUEST_CAMPFIRE ||
             kind == QUEST_DOOR)) {
            return false;
        }
    }
    return !grid_touches(&quest->map->grid, &box, KIND(QUEST_SOLID));
}

static void survey(Box goal) {
    static int queue[ROWS * COLUMNS];
    int count = 0;
    for (int spot = 0; spot < ROWS * COLUMNS; spot++) {
        const Box box = box_inset(around(spot % COLUMNS, spot / COLUMNS), 8);
        const bool there = boxes_overlap(&box, &goal);
        distance[spot / COLUMNS][spot % COLUMNS] = there ? 0 : FAR;
        if (there) {
            queue[count++] = spot;
        }
    }
    for (int next = 0; next < count; next++) {
        const int from = distance[queue[next] / COLUMNS][queue[next] % COLUMNS];
        for (int way = 0; way < 4; way++) {
            const int column = queue[next] % COLUMNS + (way == 0) - (way == 1);
            const int row = queue[next] / COLUMNS + (way == 2) - (way == 3);
            if (column >= 0 && column * SPOT < quest->map->width && row >= 0 &&
                row * SPOT < quest->map->height && distance[row][column] == FAR &&
                (from < 2 || is_free(around(column, row)))) {
                distance[row][column] = (int16_t)(from + 1);
                queue[count++] = row * COLUMNS + column;
            }
        }
    }
}

static Buttons toward(int across, int down, int slack) {
    return (across > slack    ? BUTTON_RIGHT
            : across < -slack ? BUTTON_LEFT
                              : 0) |
           (down > slack    ? BUTTON_DOWN
            : down < -slack ? BUTTON_UP
                            : 0);
}

static Buttons downhill(void) {
    const int x = whole(middle_of(&quest->hero.body).x), y = whole(middle_of(&quest->hero.body).y);
    int least = FAR;
    Buttons buttons = 0;
    for (int i = 0; i < 9; i++) {
        const int column = clamp((x + SPOT / 2) / SPOT + i % 3 - 1, 0, COLUMNS - 1);
        const int row = clamp((y + SPOT / 2) / SPOT + i / 3 - 1, 0, ROWS - 1);
        if (distance[row][column] < least) {
            least = distance[row][column];
            buttons = toward(column * SPOT - x, row * SPOT - y, 1);
        }
    }
    return buttons;
}

// The direction in which the hero could reach a thing from here, or 0.
static Buttons aim_at(const Thing *thing) {
    static const Buttons buttons[] = {[DOWN] = BUTTON_DOWN, BUTTON_UP, BUTTON_LEFT, BUTTON_RIGHT};
    const Box box = box_inset(body_box(&thing->body), 2);
    Hero hero = quest->hero;
    for (hero.facing = DOWN; hero.facing <= RIGHT; hero.facing++) {
        const Box reach = hero_reach(&hero);
        if (!thing->gone && boxes_overlap(&reach, &box)) {
            return buttons[hero.facing];
        }
    }
    return 0;
}

static void read_on(void) {
    while (typewriter_busy(&quest->speech)) {
        tap(BUTTON_A);
    }
}

static void fight_or_go(Buttons buttons) {
    assert_int_equal(rig_phase(), FLOW_PLAY);
    EACH_THING (thing, quest) {
        if (thing->object->kind == QUEST_FOE && aim_at(thing)) {
            tap(aim_at(thing) | BUTTON_A);
            read_on();
            return;
        }
    }
    hold(buttons, 1);
    read_on();
}

static void talk_to(const Thing *thing) {
    survey(body_box(&thing->body));
    for (int frame = 0; !aim_at(thing); frame++) {
        assert_true(frame < PATIENCE);
        fight_or_go(downhill());
    }
    tap(aim_at(thing) | BUTTON_A);
}

static void rest(void) {
    talk_to(find(QUEST_CAMPFIRE, ""));
    tap(BUTTON_A);
    hold(0, SECONDS(1));
}

// Goes to a treasure, or to a foe's home, and stays until it is gone.
static void take(const Thing *thing) {
    const MapObject *at = thing->object;
    survey((Box){at->x + at->width / 2 - 4, at->y + at->height / 2 - 4, 8, 8});
    for (int frame = 0; !thing->gone; frame++) {
        if (frame == PATIENCE) {
            fail_msg("the thing at (%d, %d) is out of reach from (%d, %d)", at->x, at->y,
                     whole(quest->hero.body.at.x), whole(quest->hero.body.at.y));
        }
        fight_or_go(downhill());
    }
}

static void take_everything(void) {
    EACH_THING (thing, quest) {
        const QuestTreasureProperties *treasure = quest_treasure_properties(thing->object);
        EACH_THING (foe, quest) {
            if (treasure && treasure->guarded && is_guard(foe, thing->object)) {
                take(foe);
            }
        }
        if (treasure) {
            take(thing);
        }
    }
}

static void leave_by(const char *door) {
    const Map *map = quest->map;
    survey(body_box(&find(QUEST_DOOR, door)->body));
    for (int frame = 0; quest->map == map || fade_busy(&quest->fade); frame++) {
        assert_true(frame < PATIENCE);
        fight_or_go(quest->map == map ? downhill() : 0);
    }
}

// Finds everything and wins. Given a path, it writes its buttons there as an input script.
static void play_to_the_end(const char *path) {
    script = path ? fopen(path, "w") : NULL;
    begin();
    talk_to(find(QUEST_FRIEND, "Zoë"));
    assert_contains(quest->speech.page, "The Great Moth has stolen the flame");
    read_on();
    take_everything();
    leave_by("east road");
    take_everything();
    rest();
    talk_to(find(QUEST_GATE, "The gate"));
    leave_by("cave mouth");
    take_everything();
    rest();
    leave_by("lair");
    rig_draw();
    take_everything();
    leave_by("stairs");
    talk_to(find(QUEST_BEACON, "The beacon"));
    hold(0, SECONDS(2));
    rig_draw();
    read_on();
    assert_true(rig_phase() == FLOW_OVER && quest->round.won);
    assert_int_equal(quest->progress.gems, 20); // as Björn says
    if (script) {
        fclose(script);
        script = NULL;
    }
}
