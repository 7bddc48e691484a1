// Cuts SystemVerilog into tokens.
#include "tokens.h"

#include <regex.h>
#include <string.h>

#include "common/bytes.h"

// The longest match wins. A name includes its package, and a number its size and base.
static const char TOKEN[] = "^(//[^\n]*|/\\*[^*]*\\*/|\"[^\"]*\""
                            "|[`$]?[A-Za-z_][A-Za-z0-9_]*(::[A-Za-z0-9_]+)?"
                            "|[0-9]+('[bdh][0-9a-f_]+)?|'[01]"
                            "|&&|\\|\\||[=!<>]=|<<|>>|\\+:|-:|.)";

bool is(const Token *token, const char *words) {
    size_t length = strlen(token->text);
    for (const char *word = words; *word; word += strspn(word, " ")) {
        size_t word_length = strcspn(word, " ");
        if (word_length == length && !strncmp(word, token->text, length)) {
            return true;
        }
        word += word_length;
    }
    return false;
}

static void pair_brackets(Token *tokens) {
    for (Token *token = tokens; *token->text; token++) {
        token->partner = token;
        if (is(token, ") ] }")) {
            Token *opener = token - 1;
            while (opener->partner != opener || !is(opener, "( [ {")) {
                opener--;
            }
            opener->partner = token;
            token->partner = opener;
        }
    }
}

const Token *tokens_of(const char *source) {
    regex_t pattern;
    regcomp(&pattern, TOKEN, REG_EXTENDED);
    const Token none = {.text = ""};
    Bytes tokens = {0};
    bytes_add(&tokens, &none, sizeof none);

    int conditionals = 0;
    regmatch_t match;
    while (source += strspn(source, " \n"), !regexec(&pattern, source, 1, &match, 0)) {
        Token token = {source, source + match.rm_eo, format("%.*s", match.rm_eo, source), NULL};
        bool is_comment = source[0] == '/' && match.rm_eo > 1;
        conditionals += is(&token, "`ifdef `ifndef");
        if (!conditionals && !is_comment) {
            bytes_add(&tokens, &token, sizeof token);
        }
        conditionals -= is(&token, "`endif");
        source = token.end;
    }
    regfree(&pattern);

    bytes_add(&tokens, &none, sizeof none);
    Token *first = (Token *)tokens.data + 1;
    pair_brackets(first);
    return first;
}

char *spell(const Token *first, const Token *last, const Token *changed, const char *to) {
    Bytes line = {0};
    for (const Token *token = first; token <= last; token++) {
        bool spaced = token > first && token->start > token[-1].end;
        bytes_print(&line, "%s%s", spaced ? " " : "", token == changed ? to : token->text);
    }
    return (char *)line.data;
}
