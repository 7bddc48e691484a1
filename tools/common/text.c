// Reads text that a person typed, a line and a word at a time.
#include "common/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/file.h"

#define NO_BREAK_SPACE "\xc2\xa0" // which comes with text pasted from a web page
#define SPACES " \t"
enum { LONGEST_MESSAGE = 1024 };

size_t text_mark_bytes(const char *text) {
    static const char MARK[] = "\xef\xbb\xbf";
    return strncmp(text, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
}

char *text_plain_spaces(char *text) {
    char *to = text;
    for (const char *at = text; *at;) {
        bool is_space = strncmp(at, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        *to++ = (char)(is_space ? ' ' : *at);
        at += is_space ? strlen(NO_BREAK_SPACE) : 1;
    }
    *to = 0;
    return text;
}

Text text_from(const char *path, const void *data, size_t size) {
    if (size && memchr(data, 0, size))
        fail("%s: this is not plain text; save it as UTF-8", path);
    Bytes copy = {0};
    bytes_add(&copy, data, size);
    char *start = (char *)copy.data;
    text_plain_spaces(start);
    return (Text){.path = path,
                  .buffer = start,
                  .word = start + size,
                  .rest = start + text_mark_bytes(start)};
}

Text text_open(const char *path) {
    Bytes bytes = file_read(path);
    Text text = text_from(path, bytes.data, bytes.size);
    free(bytes.data);
    return text;
}

void text_close(Text *text) {
    free(text->buffer);
    text->buffer = text->word = text->rest = NULL;
}

static bool find_word(Text *text) {
    text->word += strspn(text->word, SPACES);
    return *text->word && *text->word != '#';
}

bool text_line(Text *text) {
    while (*text->rest) {
        char *end = text->rest + strcspn(text->rest, "\r\n");
        text->word = text->rest;
        text->rest = end + (end[0] != 0) + (end[0] == '\r' && end[1] == '\n');
        *end = 0;
        text->line++;
        if (find_word(text))
            return true;
    }
    return false;
}

const char *text_word(Text *text) {
    if (!find_word(text))
        return NULL;
    bool quoted = *text->word == '"';
    char *word = text->word + quoted;
    char *end = word + strcspn(word, quoted ? "\"" : SPACES);
    if (quoted && !*end)
        text_fail(text, "a quotation mark is not closed");
    text->word = end + (*end != 0);
    *end = 0;
    return word;
}

const char *text_hash_word(Text *text) {
    text->word += strspn(text->word, SPACES);
    text->word += *text->word == '#';
    return text_word(text);
}

const char *text_ahead(const Text *text) {
    return text->word + strspn(text->word, SPACES);
}

bool text_is(const char *word, const char *keyword) {
    return word && strcasecmp(word, keyword) == 0;
}

bool text_is_among(const char *word, const char *list) {
    size_t length = strlen(word);
    for (; *(list += strspn(list, " ")); list += strcspn(list, " "))
        if (strcspn(list, " ") == length && strncmp(list, word, length) == 0)
            return true;
    return false;
}

long text_number(const Text *text, const char *word, const char *what, long least, long most) {
    if (!word)
        text_fail(text, "%s is missing; give a whole number from %ld to %ld", what, least, most);
    char *end = NULL;
    errno = 0;
    long number = strtol(word, &end, 10);
    if (end == word || *end || errno || number < least || number > most)
        text_fail(text, "%s must be a whole number from %ld to %ld, not '%.40s'", what, least, most,
                  word);
    return number;
}

long text_number_in(Text *text, const char *unit, const char *what, long least, long most) {
    char *word = (char *)text_word(text);
    char *end = word ? word + strspn(word, "+-0123456789") : NULL;
    const char *ahead = text_ahead(text);
    if (end > word && text_is(end, unit))
        *end = 0;
    else if (strcspn(ahead, SPACES) == strlen(unit) && strncasecmp(ahead, unit, strlen(unit)) == 0)
        text_word(text);
    return text_number(text, word, what, least, most);
}

void text_fail(const Text *text, const char *pattern, ...) {
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(message, sizeof message, pattern, arguments);
    va_end(arguments);
    fail("%s:%d: %s", text->path, text->line, message);
}
