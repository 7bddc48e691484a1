// Talking, with words from the maps.
#include "game.h"

enum { PANEL_X = 24, PANEL_Y = 356, PANEL_WIDTH = 592, PANEL_HEIGHT = 104 };
static const TextBox page = {
    &quest_letters, {PANEL_X + 20, PANEL_Y + 16, PANEL_WIDTH - 56, 72}, INK_WHITE};
static const char *const by_the_fire[] = {"Rest and save", "Walk on"};

void say(Quest *quest, const MapObject *speaker, const char *words) {
    quest->speaker = speaker;
    quest->hero.body.speed = (Vector){0};
    typewriter_start(&quest->speech, &page, words);
}

static bool talk_to(Quest *quest, Thing *thing) {
    const MapObject *object = thing->object;
    const bool later = quest->progress.has_flame;
    if (object->kind == QUEST_FRIEND) {
        const QuestFriendProperties *friend = quest_friend_properties(object);
        say(quest, object, later && *friend->says_later ? friend->says_later : friend->says);
    } else if (object->kind == QUEST_GATE && quest->progress.has_key) {
        take_away(quest, thing);
        camera_shake(&quest->camera, 4, MILLISECONDS(400));
        round_cue(&quest->round, &quest_rumble);
    } else if (object->kind == QUEST_GATE) {
        say(quest, object, quest_gate_properties(object)->says);
    } else if (object->kind == QUEST_BEACON) {
        const QuestBeaconProperties *beacon = quest_beacon_properties(object);
        say(quest, object, later ? beacon->says_later : beacon->says);
        quest->beacon_lit = later;
        quest->round.music = later ? &quest_ending : quest->round.music;
    } else if (object->kind == QUEST_CAMPFIRE) {
        say(quest, object, "");
        quest->menu = MENU(by_the_fire);
    } else {
        return false;
    }
    return true;
}

// Returns whether there was anything in reach to talk to.
bool talk_begin(Quest *quest) {
    const Box reach = hero_reach(&quest->hero);
    EACH_THING (thing, quest) {
        const Box box = body_box(&thing->body);
        if (!thing->gone && boxes_overlap(&reach, &box) && talk_to(quest, thing)) {
            return true;
        }
    }
    return false;
}

static void choose_by_the_fire(Quest *quest, MenuEvent event) {
    if (event == MENU_PICKED && quest->menu.chosen == 0) {
        quest->round.lives = HEARTS + quest->progress.more_hearts;
        quest->progress.arrival = (uint8_t)(quest->speaker - quest->map->objects);
        round_save(&quest->round);
        round_cue(&quest->round, &quest_rest);
        fade_in(&quest->fade, 0xfd8, SECONDS(1) / 2);
    }
    if (event == MENU_MOVED) {
        round_cue(&quest->round, &engine_move);
    } else if (event != MENU_WAITING) {
        quest->menu = (Menu){0};
    }
}

// Returns whether the talk has taken this frame's input.
bool talk_update(Quest *quest, const Input *input) {
    if (quest->menu.count) {
        choose_by_the_fire(quest, menu_update(&quest->menu, input));
        return true;
    }
    const TypewriterEvent event = typewriter_update(&quest->speech, input);
    if (event == TYPEWRITER_LETTER && quest->round.frame % 4 == 0) {
        round_cue(&quest->round, &quest_blip);
    } else if (event == TYPEWRITER_FINISHED) {
        quest->round.over = quest->round.won = quest->beacon_lit;
    }
    return typewriter_busy(&quest->speech) || event == TYPEWRITER_FINISHED;
}

void talk_draw(const Quest *quest) {
    draw_menu(&quest->menu, &quest_letters, VIDEO_WIDTH / 2, PANEL_Y);
    if (!typewriter_busy(&quest->speech)) {
        return;
    }
    const char *name = quest_details_of(quest->speaker)->name;
    draw_panel(PANEL_X, PANEL_Y, PANEL_WIDTH, PANEL_HEIGHT);
    if (*name) {
        draw_panel(PANEL_X + 8, PANEL_Y - 28, string_width(&quest_letters, name, 0) + 24, 34);
        draw_string(&quest_letters, PANEL_X + 20, PANEL_Y - 22, name, INK_GOLD);
    }
    typewriter_draw(&quest->speech);
    if (typewriter_waiting(&quest->speech)) {
        draw_sprite(&quest_marks, 2, 588, PANEL_Y + 80 + sine(6 * quest->round.frame, 3), 0);
    }
}
