// plant SEED COUNT NAMED FOLDER FILE...: copies each file of RTL to FOLDER/FILE, with at least
// COUNT faults drawn among them, and those whose names end a line of the file NAMED. Each sleeps
// until fault_pkg::fault is its number. Prints the number and the name of every possible fault. The
// number has "+" before it if the fault was only named, and is "-" if it was not planted.
//
// Each file has its share, rounded up: the faults whose names hash lowest with the seed. So an edit
// to the RTL leaves most of the draw as it was.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "faults.h"

typedef struct {
    const char *path, *source;
    Fault *faults;
    size_t count;
    bool *drawn;
} File;

static void draw(File *file, const char *seed, size_t share) {
    uint32_t *lots = allocate(file->count + 1, sizeof *lots);
    for (size_t i = 0; i < file->count; i++) {
        lots[i] = hash_of(format("%s %s", seed, file->faults[i].name));
    }
    file->drawn = allocate(file->count + 1, sizeof *file->drawn);
    for (size_t i = 0; i < file->count; i++) {
        size_t lower = 0;
        for (size_t other = 0; other < file->count; other++) {
            lower += lots[other] < lots[i];
        }
        file->drawn[i] = lower < share;
    }
    free(lots);
}

static const char *named;

static bool is_planted(const File *file, size_t i) {
    return file->drawn[i] || strstr(named, format(" %s\n", file->faults[i].name));
}

static char *number_of(const Fault *fault) {
    return format("%08x", hash_of(fault->name));
}

// Writes the source from `done` to the end of the site, and returns how far that is.
static const char *write_site(Bytes *out, const File *file, const Site *site, const char *done) {
    const char *guard = "", *choices = "";
    for (size_t i = 0; i < file->count; i++) {
        const Fault *fault = &file->faults[i];
        if (fault->site != site || !is_planted(file, i)) {
            continue;
        }
        const char *is_on = format("fault_pkg::fault == 32'h%s", number_of(fault));
        if (fault->expression) {
            choices = format("%s%s ? (%s) : ", choices, is_on, fault->expression);
        } else {
            guard = format("begin if (!(%s)) ", is_on);
        }
    }

    const char *statement = site->statement->start, *first = site->first->start;
    const char *right = spell(site->first, site->last, NULL, NULL);
    bytes_print(out, "%.*s%s%.*s", (int)(statement - done), done, guard, (int)(first - statement),
                statement);
    if (site->kind == IMPLIED_PORT) {
        bytes_print(out, "%s(%s%s)", right, choices, right);
    } else {
        bytes_print(out, "%s(%s)%s", choices, right, *guard ? "; end" : "");
    }
    return site->last[*guard ? 1 : 0].end;
}

static void write_copy(const File *file, const char *folder) {
    Bytes out = {0};
    bytes_print(&out, "/* verilator lint_off ENUMVALUE */ "); // a fault need not respect types
    const char *done = file->source;
    for (size_t i = 0; i < file->count; i++) {
        const Fault *fault = &file->faults[i];
        if (!is_planted(file, i)) {
            printf("- %s\n", fault->name);
            continue;
        }
        printf("%s%s %s\n", file->drawn[i] ? "" : "+", number_of(fault), fault->name);
        if (fault->site->first->start >= done) {
            done = write_site(&out, file, fault->site, done);
        }
    }
    bytes_print(&out, "%s", done);
    file_update(format("%s/%s", folder, file->path), out.data, out.size);
}

int main(int argc, char **argv) {
    enum { FIRST_FILE = 5 };
    if (argc <= FIRST_FILE) {
        fail("usage: plant SEED COUNT NAMED FOLDER FILE...");
    }
    named = (char *)file_read(argv[3]).data;
    size_t wanted = strtoul(argv[2], NULL, 10), possible = 0;
    int count = argc - FIRST_FILE;
    File *files = allocate(count, sizeof *files);
    for (int i = 0; i < count; i++) {
        File *file = &files[i];
        file->path = argv[FIRST_FILE + i];
        file->source = (char *)file_read(file->path).data;
        file->count = find_faults(file->path, file->source, &file->faults);
        possible += file->count;
    }
    if (!possible || possible < wanted) {
        fail("these files have room for only %zu faults", possible);
    }
    for (int i = 0; i < count; i++) {
        draw(&files[i], argv[1], (files[i].count * wanted + possible - 1) / possible);
        write_copy(&files[i], argv[4]);
    }
    free(files);
    return 0;
}
