#include "engine/kit/letters.h"

enum { FIRST_ACCENTED = 0xc0, LAST_ACCENTED = 0x17f, FIRST_MARK = 0x300, LAST_MARK = 0x36f };

// The rest of Latin-1 and all of Latin Extended-A, each as a plain letter and its mark, where
// A is U+0300, B is U+0301 and so on.
static const char bases[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                            "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
static const char marks[] = "ABCDIK hABCIABCI DABCDI  ABCIB  ABCDIK hABCIABCI DABCDI  ABCIB I"
                            "EEGGiiBBCCHHMMMM  EEGGHHiiMMCCGGHHhhCC  DDEEGGiiH   CChh BBhhMM "
                            "   BBhhMM   EEGGLL  BBhhMMBBCChhMMhhMM  DDEEGGKKLLiiCCCCIBBHHMM ";

// What word processors put in place of ASCII.
static const struct {
    uint16_t code;
    char plain;
} lookalikes[] = {
    {0xa0, ' '},   {0xa1, '!'},   {0xab, '"'},    {0xbb, '"'},    {0x2010, '-'}, {0x2011, '-'},
    {0x2013, '-'}, {0x2014, '-'}, {0x2018, '\''}, {0x2019, '\''}, {0x201c, '"'}, {0x201d, '"'},
    {0x201e, '"'}, {0x2026, '.'}, {0x202f, ' '},  {0x2212, '-'},
};

unsigned letter_read_code(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    const int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : bytes[0] >= 0xc2;
    unsigned code = more ? bytes[0] & 0x3fu >> more : bytes[0];
    for (int i = 1; i <= more; i++) {
        if (bytes[i] >> 6 != 2) {
            ++*text;
            return bytes[0];
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    *text += 1 + more;
    return code;
}

static unsigned mark_of(int index) {
    return marks[index] == ' ' ? 0 : FIRST_MARK + (unsigned)(marks[index] - 'A');
}

static unsigned compose(unsigned base, unsigned mark) {
    for (int i = 0; bases[i]; i++) {
        if ((unsigned)bases[i] == base && mark_of(i) == mark) {
            return FIRST_ACCENTED + (unsigned)i;
        }
    }
    return 0;
}

static unsigned lookalike_of(unsigned code) {
    for (unsigned i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (lookalikes[i].code == code) {
            return (unsigned)lookalikes[i].plain;
        }
    }
    return code;
}

Letter letter_read(const char **text) {
    const unsigned code = letter_read_code(text);
    Letter letter = {code, code, 0};
    if (code >= FIRST_ACCENTED && code <= LAST_ACCENTED) {
        letter.base = (unsigned)bases[code - FIRST_ACCENTED];
        letter.mark = mark_of((int)code - FIRST_ACCENTED);
    } else if (code >= lookalikes[0].code) {
        letter.base = lookalike_of(code);
    }
    for (const char *after = *text; (uint8_t) * *text >> 7; *text = after) {
        const unsigned mark = letter_read_code(&after);
        if (mark < FIRST_MARK || mark > LAST_MARK) {
            break;
        }
        if (!letter.mark) {
            letter = (Letter){compose(code, mark), code, mark};
        }
    }
    return letter;
}
