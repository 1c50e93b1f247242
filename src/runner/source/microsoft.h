// Visual Studio's `_s` functions, for other compilers.
#pragma once
#ifndef _WIN32
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define __int64 long long

// `scanf_s` takes a size after each %s, %c and %[, which `scanf` must not see.
static inline int gridlab_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    va_list args;
    va_start(args, format);
    for (const char *at = strchr(format, '%'); at && at[1] && count < 16; at = strchr(at + 1, '%')) {
        const int stores = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (!*at) break;
        if (stores) to[count++] = va_arg(args, void *);
        if (stores && strchr("sc[", *at)) (void)va_arg(args, unsigned);
    }
    va_end(args);
#define GRIDLAB_FOUR(n) to[n], to[(n) + 1], to[(n) + 2], to[(n) + 3]
#define GRIDLAB_ALL GRIDLAB_FOUR(0), GRIDLAB_FOUR(4), GRIDLAB_FOUR(8), GRIDLAB_FOUR(12)
    return text ? sscanf(text, format, GRIDLAB_ALL) : fscanf(file, format, GRIDLAB_ALL);
}

static inline char *gridlab_gets(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}

#define GRIDLAB_SECOND(first, second, ...) second
#define GRIDLAB_THIRD(first, second, third, ...) third
#define scanf_s(...) gridlab_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) gridlab_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) gridlab_scan(NULL, text, __VA_ARGS__)
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
// In C++ these two may leave out the size of an array.
#define gets_s(line, ...) gridlab_gets(line, GRIDLAB_SECOND(0, ##__VA_ARGS__, sizeof(line), 0))
#define strcpy_s(to, ...) (!strcpy(to, GRIDLAB_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0)))
#endif
