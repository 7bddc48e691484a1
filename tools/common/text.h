// Reads text that a person typed, a line and a word at a time. A byte-order mark, CRLF, tabs, blank
// lines and comments make no difference. A comment runs from a word that begins with '#', so that
// `c#4` is a word; "double quotes" hold a word with spaces.
//
//     Text text = text_open(path);
//     while (text_line(&text))
//         for (const char *word; (word = text_word(&text));)
//             ...
//     text_close(&text);
#pragma once

#include <stdbool.h>

#include "common/fail.h"

typedef struct {
    const char *path;
    int line;     // the current one, from 1
    char *buffer; // the whole text, in which the words stay until text_close()
    char *word;   // what is left of the current line
    char *rest;   // the lines after it
} Text;

// The size of the byte-order mark that a text begins with, or 0.
size_t text_mark_bytes(const char *text);
// Makes each no-break space an ordinary one, in place, and returns the text.
char *text_plain_spaces(char *text);

Text text_open(const char *path);
// The same for a copy of text in memory; `path` names it in errors.
Text text_from(const char *path, const void *data, size_t size);
void text_close(Text *text);

// Moves to the next line that has a word; false at the end.
bool text_line(Text *text);
// Takes the line's next word; NULL at its end.
const char *text_word(Text *text);
// The same for a word that is known not to begin a comment: a '#' before it is passed over.
const char *text_hash_word(Text *text);
// The rest of the line from its next word, even if that begins a comment. Nothing is taken.
const char *text_ahead(const Text *text);
// Whether a word, which may be NULL, is this one in any letter case.
bool text_is(const char *word, const char *keyword);
// Whether it is exactly one of the words in a list, which has spaces between them.
bool text_is_among(const char *word, const char *list);
// A word as a decimal number in a range. Otherwise fails: "WHAT must be a whole number from ...".
long text_number(const Text *text, const char *word, const char *what, long least, long most);
// Takes such a number from the line, and its unit if that follows, with or without a space.
long text_number_in(Text *text, const char *unit, const char *what, long least, long most);
// Fails with "PATH:LINE: " and the message.
_Noreturn void text_fail(const Text *text, const char *pattern, ...) PRINTF_LIKE(2);
