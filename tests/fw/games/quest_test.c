// Foxlight's rules, and the whole game.
#include "quest_player.h"

static void put_beside(const Thing *thing) {
    quest->hero.body.at =
        (Vector){thing->body.at.x, thing->body.at.y + PIXELS(thing->body.height + 4)};
    quest->hero.facing = UP;
}

static void enter_woods(void) {
    begin();
    leave_by("east road");
    assert_ptr_equal(quest->map, &quest_woods);
}

TEST(the_pad_alone_finds_every_gem_and_lights_the_beacon) {
    play_to_the_end(NULL);
}

TEST(every_door_leads_to_an_entrance_on_open_ground) {
    begin();
    for (int place = 0; place < PLACES; place++) {
        for (int n = 0;; n++) {
            quest->progress = (Progress){.place = (uint8_t)place};
            quest_game.start(quest);
            assert_in_range(quest->map->object_count, 1, MOST_THINGS);
            const MapObject *door = quest->door = map_object(quest->map, QUEST_DOOR, n);
            if (!door) {
                break;
            }
            fade_start(&quest->fade, BLACK, 1);
            hold(0, 5);
            assert_ptr_equal(quest->map, quest_door_properties(door)->leads_to);
            assert_ptr_equal(find(QUEST_ENTRANCE, quest_details_of(door)->name)->object,
                             &quest->map->objects[quest->progress.arrival]);
            assert_true(is_free(body_box(&quest->hero.body)));
        }
    }
}

TEST(walls_and_doors_close_every_map_and_no_foe_stands_in_a_wall) {
    begin();
    for (int place = 0; place < PLACES; place++) {
        quest->progress = (Progress){.place = (uint8_t)place};
        quest_game.start(quest);
        EACH_THING (thing, quest) {
            const QuestFoeProperties *foe = quest_foe_properties(thing->object);
            const Box box = body_box(&thing->body);
            assert_false(foe && !foe->flies &&
                         grid_touches(&quest->map->grid, &box, KIND(QUEST_SOLID)));
        }
        Box feet = body_box(&quest->hero.body);
        const int right = quest->map->width - feet.width, bottom = quest->map->height - feet.height;
        for (feet.y = 0; feet.y <= bottom; feet.y++) {
            for (feet.x = 0; feet.x <= right; feet.x += feet.y % bottom ? right : 1) {
                assert_false(is_free(feet));
            }
        }
    }
}

TEST(the_gate_needs_the_key_and_the_key_is_guarded) {
    enter_woods();
    put_beside(find(QUEST_GATE, "The gate"));
    tap(BUTTON_A);
    assert_contains(quest->speech.page, "Locked");
    read_on();
    hold(BUTTON_UP, SECONDS(1));
    assert_ptr_equal(quest->map, &quest_woods);
    EACH_THING (thing, quest) {
        const QuestTreasureProperties *treasure = quest_treasure_properties(thing->object);
        quest->hero.body.at = treasure && treasure->key ? thing->body.at : quest->hero.body.at;
    }
    hold(0, 1);
    assert_false(quest->progress.has_key);
}

TEST(the_beacon_stays_dark_without_the_flame) {
    begin();
    talk_to(find(QUEST_BEACON, "The beacon"));
    assert_contains(quest->speech.page, "cold and dark");
    read_on();
    assert_int_equal(rig_phase(), FLOW_PLAY);
}

TEST(a_foe_takes_one_heart_at_a_time_and_continue_goes_back_to_the_door) {
    enter_woods();
    const Thing *foe = find(QUEST_FOE, "");
    for (int hearts = HEARTS - 1; hearts >= 0; hearts--) {
        quest->hero.hurt_frames = 0;
        for (int frame = 0; frame < 30; frame++) {
            quest->hero.body.at = foe->body.at;
            hold(0, 1);
        }
        assert_int_equal(quest->round.lives, hearts);
    }
    assert_true(rig_phase() == FLOW_OVER && !quest->round.won);
    hold(0, SECONDS(1));
    rig_choose(BUTTON_A);
    assert_true(quest->map == &quest_woods && quest->round.lives == HEARTS);
}

TEST(a_campfire_heals_and_saves_only_if_the_player_rests) {
    begin();
    take_everything();
    quest->round.lives = 1;
    talk_to(find(QUEST_CAMPFIRE, ""));
    tap(BUTTON_DOWN);
    rig_draw();
    tap(BUTTON_A);
    assert_true(quest->round.lives == 1 && !quest->menu.count);
    rest();
    assert_int_equal(quest->round.lives, HEARTS);
    begin();
    assert_int_equal(quest->progress.gems, 3);
    assert_true(find(QUEST_TREASURE, "")->gone && aim_at(find(QUEST_CAMPFIRE, "")));
}

static void stays_in_the_open(void) {
    const Box feet = body_box(&quest->hero.body),
              map = {0, 0, quest->map->width, quest->map->height};
    assert_false(grid_touches(&quest->map->grid, &feet, KIND(QUEST_SOLID)));
    assert_true(boxes_overlap(&feet, &map));
}

TEST(random_play_never_leaves_the_hero_in_a_wall) {
    static Quest own;
    quest = &own;
    rig_soak(&quest_game, quest, stays_in_the_open);
}
