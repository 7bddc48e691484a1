// Foes. Each keeps to its route or its home, and lunges now and then if the hero is in its sight.
#include "game.h"

#define KNOCK_SPEED PER_SECOND(300)
enum { LUNGE_EVERY = SECONDS(2), LUNGE_TIME = MILLISECONDS(700), GUARD_RANGE = 200 };
enum { STUN_TIME = MILLISECONDS(250), SAFE_TIME = MILLISECONDS(1200) };

static bool is_within(int range, int across, int down) {
    return abs(across) < range && abs(down) < range;
}

bool is_guard(const Thing *thing, const MapObject *treasure) {
    const MapObject *home = thing->object;
    return home->kind == QUEST_FOE && !thing->gone &&
           is_within(GUARD_RANGE, home->x - treasure->x, home->y - treasure->y);
}

static Vector next_step(const Quest *quest, Thing *thing, const QuestFoeProperties *foe) {
    const Vector at = middle_of(&thing->body), hero = middle_of(&quest->hero.body);
    const MapObject *home = thing->object;
    const bool may_lunge = (quest->round.frame + home->x) % LUNGE_EVERY < LUNGE_TIME;
    if (may_lunge && is_within(foe->sight, whole(hero.x - at.x), whole(hero.y - at.y))) {
        return step_toward(at, hero, 3 * foe->speed * PER_SECOND(1));
    }
    MapPoint goal = {home->x + home->width / 2, home->y + home->height / 2};
    if (foe->route) {
        const MapDetails *route = quest_details_of(foe->route);
        goal = route->points[thing->waypoint % route->point_count];
        thing->waypoint += is_within(2, goal.x - whole(at.x), goal.y - whole(at.y));
    }
    return step_toward(at, (Vector){PIXELS(goal.x), PIXELS(goal.y)}, foe->speed * PER_SECOND(1));
}

static void fight(Quest *quest, Thing *thing, const QuestFoeProperties *foe) {
    Hero *hero = &quest->hero;
    const Box box = body_box(&thing->body), feet = body_box(&hero->body), reach = hero_reach(hero);
    if (hero->swing_frames && boxes_overlap(&reach, &box)) {
        thing->hurt_frames = STUN_TIME;
        thing->body.speed =
            step_toward(middle_of(&hero->body), middle_of(&thing->body), KNOCK_SPEED);
        round_cue(&quest->round, &quest_hit);
        if (++thing->wounds >= foe->health) {
            take_away(quest, thing);
            camera_shake(&quest->camera, foe->health, 5 * foe->health);
            round_cue(&quest->round, foe->boss ? &quest_rumble : &quest_pop);
        }
    } else if (!hero->hurt_frames && boxes_overlap(&feet, &box)) {
        hero->hurt_frames = SAFE_TIME;
        hero->body.speed =
            step_toward(middle_of(&thing->body), middle_of(&hero->body), KNOCK_SPEED);
        camera_shake(&quest->camera, 6, MILLISECONDS(300));
        round_cue(&quest->round, &quest_ouch);
        quest->round.over = --quest->round.lives == 0;
    }
}

void foes_update(Quest *quest) {
    EACH_THING (thing, quest) {
        const QuestFoeProperties *foe = quest_foe_properties(thing->object);
        if (!foe || thing->gone) {
            continue;
        }
        if (thing->hurt_frames) {
            thing->hurt_frames--;
        } else {
            thing->body.speed = next_step(quest, thing, foe);
            fight(quest, thing, foe);
        }
        body_move(&thing->body, &quest->map->grid, foe->flies ? 0 : KIND(QUEST_SOLID), 0);
    }
}
