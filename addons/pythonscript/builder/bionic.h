// As much of Android's 64-bit C library as Python.h, the core and mypyc need without an NDK.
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
#define INFINITY __builtin_inff()
#define isfinite __builtin_isfinite
#define isinf __builtin_isinf
#define isnan __builtin_isnan
#define signbit __builtin_signbit

// libc.so
int memcmp(const void *, const void *, size_t);
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int strcmp(const char *, const char *);
size_t strlen(const char *);
void __stack_chk_fail(void);
void abort(void);
int fflush(FILE *);
int fprintf(FILE *, const char *, ...);
int fputc(int, FILE *);
size_t fwrite(const void *, size_t, size_t, FILE *);
void *memchr(const void *, int, size_t);
int printf(const char *, ...);
int putchar(int);
int puts(const char *);
int snprintf(char *, size_t, const char *, ...);
char *strchr(const char *, int);
int strncmp(const char *, const char *, size_t);
extern FILE *stderr;
extern FILE *stdout;

// libm.so
double ceil(double);
double copysign(double, double);
double cos(double);
double exp(double);
double fabs(double);
double floor(double);
double fmod(double, double);
double log(double);
double pow(double, double);
double round(double);
double sin(double);
double tan(double);
double sqrt(double);
float sqrtf(float);

// libdl.so
int dladdr(const void *, Dl_info *);
void *dlopen(const char *, int);
