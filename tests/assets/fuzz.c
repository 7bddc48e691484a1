// `fuzz SEEDS ROUNDS SCRATCH` compiles a folder again and again, each time with one file mutated.
// A run may succeed or be refused. It may not crash, run away, or let text out into the C.
#include <SDL_image.h>
#include <dirent.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#include "assets/names.h"
#include "fixture.h"

enum {
    REFUSED = 42,
    CPU_SECONDS = 30,
    LONGEST_SPLICE = 120,
    HEADER_BYTES = 64,
    ENOUGH_TRIES = 100
};

typedef struct {
    const char *name;
    Bytes bytes;
    int tries, refusals;
} Seed;

static LIST(Seed) seeds;

static const char *const NUMBERS[] = {
    "0",   "1",   "2",    "-1",   "7",     "8",          "16",         "32",    "255",   "256",
    "0.5", "nan", "4096", "8192", "65536", "2147483647", "4294967295", "1e300", "-8192", ""};
static const char *const WORDS[] = {"\"", "#", "\n", " ", "*/", "\\", "=", "-", "&quot;", "&#10;"};

static void add_seed(const char *folder, const char *name) {
    APPEND(seeds, (Seed){name, .bytes = file_read(format("%s/%s", folder, name))});
}

static void splice(Bytes *bytes, size_t at, size_t removed, const void *added, size_t size) {
    Bytes spliced = {0};
    size_t rest = MIN(bytes->size, at + removed);
    bytes_add(&spliced, bytes->data, at);
    bytes_add(&spliced, added, size);
    bytes_add(&spliced, bytes->data + rest, bytes->size - rest);
    free(bytes->data);
    *bytes = spliced;
}

// Mostly changes that keep XML well formed, so that they reach past expat to our own readers.
static void mutate(Bytes *bytes, const Bytes *original) {
    size_t at = below((int)bytes->size);
    const char *text = (char *)bytes->data;
    size_t from = below((int)original->size);
    size_t length = below(LONGEST_SPLICE);
    const char *word = WORDS[below(COUNT(WORDS))];
    const char *number = NUMBERS[below(COUNT(NUMBERS))];
    switch (below(10)) {
    case 0:
        splice(bytes, at, 1, &(uint8_t){below(256)}, 1);
        break;
    case 1:
        splice(bytes, at, below(8), original->data + from, MIN(length, original->size - from));
        break;
    case 2:
        splice(bytes, at, 0, word, strlen(word));
        break;
    case 3: // a whole line goes
        at += strcspn(text + at, "\n");
        splice(bytes, at, at < bytes->size ? 1 + strcspn(text + at + 1, "\n") : 0, "", 0);
        break;
    case 4: // a name or a word is misspelt
        splice(bytes, at, 1, &(char){(char)('a' + below(26))}, 1);
        break;
    default:
        at += strcspn(text + at, "0123456789");
        splice(bytes, at, strspn(text + at, "0123456789."), number, strlen(number));
    }
}

// A picture's sizes and tables are near its start.
static void mutate_picture(Bytes *bytes) {
    static const uint8_t EDGES[] = {0, 1, 2, 4, 8, 16, 32, 0x7f, 0x80, 0xff};
    size_t at = below((int)(below(2) ? MIN(bytes->size, HEADER_BYTES) : bytes->size));
    if (below(20))
        bytes->data[at] = below(2) ? EDGES[below(COUNT(EDGES))] : below(256);
    else
        bytes->size = at + 1;
}

// Puts a PNG's checksums right, so that the damage reaches past them.
static void mend_chunks(const Bytes *png) {
    enum { SIGNATURE = 8, WORD = 4, FRAME = 3 * WORD };
    for (size_t at = SIGNATURE, size; at + FRAME <= png->size; at += size + FRAME) {
        uint8_t *chunk = png->data + at;
        size = png_get_uint_32(chunk);
        if (at + size + FRAME <= png->size)
            png_save_uint_32(chunk + size + 2 * WORD, crc32_z(0, chunk + WORD, size + WORD));
    }
}

static void on_refusal(const char *line) {
    _exit(*line ? REFUSED : EXIT_FAILURE);
}

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define INCLUDE "\n#include \"engine/"

// Past its first line and but for the engine's headers, the C has no comments or bytes beyond
// ASCII, and its strings hold only letters, digits, spaces and octal escapes.
static bool is_plain(const Bytes *c) {
    const char *at = strchr((char *)c->data, '\n');
    for (char *header; (header = strstr(at, INCLUDE));)
        memset(header + 1, ' ',
               strlen(INCLUDE) + strspn(header + strlen(INCLUDE), ALPHANUMERIC "_./"));
    while (*(at += strspn(at, ALPHANUMERIC "_ \n{}[]().,;=&-+*<?:#")) == '"') {
        for (at++;
             *(at += strspn(at, ALPHANUMERIC " ")) == '\\' && strspn(at + 1, "01234567") >= 3;)
            at++;
        if (*at++ != '"')
            return false;
    }
    return !*at;
}

// Returns whether the folder compiled.
static bool try_folder(const char *changed) {
    int status = 0;
    if (fork() == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS, CPU_SECONDS});
        fail_hook = on_refusal;
        Art art = compile();
        Emitted c = emit(&art, "game");
        if (art.maps.count && !below(8)) // the console's own code reads what was made
            draw_map(&art.assets, &art.maps.items[below((int)art.maps.count)].map,
                     (Box){0, 0, 1, 1}, below(100));
        _exit(!is_plain(&c.source) || !is_plain(&c.header));
    }
    if (wait(&status) < 0 || (status && WEXITSTATUS(status) != REFUSED))
        fail("%s/%s: the compiler went wrong on this", getcwd(NULL, 0), changed);
    return !status;
}

// 4 x 2 pixels of 4 bits in two colours: a run, and then pixels as they are.
static const uint8_t RUNS_BMP[] = {'B', 'M', 74, 0, 0, 0, 0, 0, 0, 0, 62, 0,  0, 0, 40, 0,  0, 0, 4,
                                   0,   0,   0,  2, 0, 0, 0, 1, 0, 4, 0,  2,  0, 0, 0,  12, 0, 0, 0,
                                   0,   0,   0,  0, 0, 0, 0, 0, 2, 0, 0,  0,  0, 0, 0,  0,  0, 0, 0,
                                   0,   255, 0,  0, 0, 4, 1, 0, 0, 0, 4,  16, 1, 0, 0,  0,  1};

static void plant(const char *folder, const char *scratch) {
    struct dirent **entries = NULL;
    for (int i = scandir(folder, &entries, NULL, alphasort) - 1; i >= 0; i--)
        if (entries[i]->d_name[0] != '.')
            add_seed(folder, entries[i]->d_name);
    enter_scratch(scratch);
    start_afresh(1);
    EACH (seed, seeds)
        file_write(seed->name, seed->bytes.data, seed->bytes.size);
    save_png("hero.png", noise(32, 24, 0, 6, true));
    save_png("bat.png", noise(16, 8, 0, 6, true));
    save_png("atlas.png", noise(16, 8, 0, 6, true));
    save_png("rock.png", noise(20, 20, 0, 6, true));
    save_png("tiles.png", noise(20, 20, 0, 6, true));
    save_encoded("water.png", noise(8, 8, 0, 2, true),
                 (Encoding){AS_INDEXED, .order_length = 3,
                            .order = (Pixel[]){PIXEL_CLEAR, colour_number(0), colour_number(1)}});
    if (!is_file("art.txt"))
        return;
    save_encoded("sky.png", noise(20, 16, 0, 6, true), (Encoding){.depth = 16, .interlaced = true});
    save_png("moth.png", noise(16, 8, 0, 6, true));
    Image letters = image_blank("", 16, 8);
    paste(letters, 4, 0, noise(12, 8, 0, 1, true));
    save_png("ascii.png", letters);
    SDL_Surface *surface = IMG_Load("rock.png");
    SDL_SaveBMP(surface, "deep.bmp");
    SDL_SaveBMP(SDL_CreateRGBSurfaceWithFormat(0, 9, 5, 8, SDL_PIXELFORMAT_INDEX8), "indexed.bmp");
    file_write("runs.bmp", RUNS_BMP, sizeof RUNS_BMP);
    IMG_SaveJPG(surface, "photo.jpg", 90);
    file_write("dot.gif", SMALL_GIF, SMALL_GIF_BYTES);
    static const char *const PICTURES[] = {"tiles.png", "water.png",   "sky.png",
                                           "deep.bmp",  "indexed.bmp", "photo.jpg",
                                           "dot.gif",   "runs.bmp",    "ascii.png"};
    for (int i = 0; i < COUNT(PICTURES); i++)
        add_seed(".", PICTURES[i]);
}

int main(int argc, char **argv) {
    if (argc != 4)
        fail("usage: %s SEEDS ROUNDS SCRATCH", argv[0]);
    plant(argv[1], argv[3]);
    compile(); // the seeds themselves must be sound
    long rounds = strtol(argv[2], NULL, 10);
    long compiled = 0;
    for (long round = 0; round < rounds; round++) {
        Seed *seed = &seeds.items[below((int)seeds.count)];
        Bytes bytes = {0};
        bytes_add(&bytes, seed->bytes.data, seed->bytes.size);
        for (int count = 1 + below(3); count; count--)
            if (is_picture(seed->name))
                mutate_picture(&bytes);
            else
                mutate(&bytes, &seed->bytes);
        if (has_extension(seed->name, "png"))
            mend_chunks(&bytes);
        file_write(seed->name, bytes.data, bytes.size);
        bool compiles = try_folder(seed->name);
        compiled += compiles;
        seed->tries++;
        seed->refusals += !compiles;
        file_write(seed->name, seed->bytes.data, seed->bytes.size);
        free(bytes.data);
    }
    EACH (seed, seeds)
        if (seed->tries >= ENOUGH_TRIES && !seed->refusals)
            fail("%s: no damage to this seed was refused, so nothing reads it", seed->name);
    fprintf(stderr, "fuzz: %ld mutated folders compiled and %ld were refused\n", compiled,
            rounds - compiled);
    return 0;
}
