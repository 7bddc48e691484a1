// Files that grow during a run.
#include "frontend/output.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "common/fail.h"

Output output_open(const char *path) {
    Output output = {path, path ? fopen(path, "wb") : NULL};
    if (path && !output.file) {
        fail("%s: cannot write it: %s", path, strerror(errno));
    }
    return output;
}

void output_flush(const Output *output) {
    if (output->file && (fflush(output->file) || ferror(output->file))) {
        fail("%s: cannot write it: %s", output->path, strerror(errno));
    }
}

long output_length(const Output *output) {
    return output->file ? ftell(output->file) : 0;
}

void output_cut(const Output *output, long length) {
    output_flush(output);
    if (output->file && ftruncate(fileno(output->file), length) == 0) {
        fseek(output->file, length, SEEK_SET);
    }
}
