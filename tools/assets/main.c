// The asset compiler: `assets NAME FOLDER OUT [game] [dense]` turns the art in FOLDER into OUT.c
// and OUT.h, and lists what each file takes in OUT.txt. A file that would come out the same is left
// alone, and a run that fails changes none. `game` says that the program uses GAME(), which takes
// some names; `dense`, that it is part of the launcher.
#include <stdio.h>
#include <string.h>

#include "assets/emit.h"
#include "assets/names.h"
#include "assets/notes.h"
#include "assets/report.h"
#include "common/file.h"

// Says the notes that the last run did not.
static void say_once(Bytes notes, const char *path) {
    Bytes said = is_file(path) ? file_read(path) : (Bytes){0};
    for (char *line = (char *)notes.data; *line; line = strchr(line, '\n') + 1) {
        char *whole = format("%.*s\n", (int)strcspn(line, "\n"), line);
        if (!said.size || !strstr((char *)said.data, whole))
            fputs(whole, stderr);
    }
    file_update(path, notes.data, notes.size);
}

static bool has_word(char **words, const char *word) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words;
}

int main(int argc, char **argv) {
    if (argc < 4 || argc != 4 + has_word(argv + 4, "game") + has_word(argv + 4, "dense"))
        fail("usage: %s NAME FOLDER OUT [game] [dense]", argv[0]);
    const char *name = argv[1];
    sound_keep_results(argv[3], argv[0]);
    ArtUse use = has_word(argv + 4, "dense") ? FOR_LAUNCHER : FOR_PROGRAM;
    Art art = art_of_folder(argv[2], strcmp(name, "engine") == 0 ? FOR_ENGINE : use);
    art.is_game = has_word(argv + 4, "game");
    Emitted c = emit(&art, name);
    file_update(format("%s.h", argv[3]), c.header.data, c.header.size);
    file_update(format("%s.c", argv[3]), c.source.data, c.source.size);
    const char *report = report_of(&art).text;
    file_update(format("%s.txt", argv[3]), report, strlen(report));
    say_once(notes_take(), format("%s.notes", argv[3]));
    return 0;
}
