// As much of Android's 64-bit C library as Python.h and the core need without an NDK.
// Each block under a library's name also lists the symbols of that library's link stub.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef long ssize_t;
typedef long off_t;
typedef long time_t;
typedef int pthread_key_t;
typedef struct __sFILE FILE;
typedef struct {
    const char *dli_fname;
    void *dli_fbase;
    const char *dli_sname;
    void *dli_saddr;
} Dl_info;

#define SSIZE_MAX __LONG_MAX__
#define RTLD_LOCAL 0
#define RTLD_NOW 0x2
#define RTLD_NOLOAD 0x4
#define RTLD_GLOBAL 0x100
#define RTLD_NODELETE 0x1000
#define assert(condition) ((void)0)
#define static_assert _Static_assert

// libc.so
int memcmp(const void *, const void *, size_t);
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int strcmp(const char *, const char *);
size_t strlen(const char *);
void __stack_chk_fail(void);

// libm.so
double fmod(double, double);
double sqrt(double);
float sqrtf(float);

// libdl.so
int dladdr(const void *, Dl_info *);
void *dlopen(const char *, int);
