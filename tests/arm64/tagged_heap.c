// Preloaded into the emulated engine, this tags the top byte of heap pointers as Android 11 and later do.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/prctl.h>

#define TAG ((uintptr_t)0xB4 << 56)

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *pointer, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *pointer);

static void *tagged(void *pointer) {
    // The kernel refuses tagged pointers until it is told, and allocation starts before any constructor.
    static int is_enabled;
    if (!is_enabled && prctl(PR_SET_TAGGED_ADDR_CTRL, PR_TAGGED_ADDR_ENABLE, 0, 0, 0)) abort();
    is_enabled = 1;
    return pointer ? (void *)((uintptr_t)pointer | TAG) : NULL;
}

static void *untagged(void *pointer) { return (void *)((uintptr_t)pointer << 8 >> 8); }

void *malloc(size_t size) { return tagged(__libc_malloc(size)); }
void *calloc(size_t count, size_t size) { return tagged(__libc_calloc(count, size)); }
void *realloc(void *pointer, size_t size) { return tagged(__libc_realloc(untagged(pointer), size)); }
void *memalign(size_t alignment, size_t size) { return tagged(__libc_memalign(alignment, size)); }
void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void **result, size_t alignment, size_t size) {
    return (*result = memalign(alignment, size)) ? 0 : ENOMEM;
}

// Android ends a program that frees a pointer whose tag has been lost, as in a cast to fewer bits.
void free(void *pointer) {
    if (pointer && ((uintptr_t)pointer & TAG) != TAG) abort();
    __libc_free(untagged(pointer));
}

// The engine asks for RTLD_DEEPBIND, which would give the addon and Python the untagged allocator.
void *dlopen(const char *file, int flags) {
    void *(*next)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    return next(file, flags & ~RTLD_DEEPBIND);
}

// The programs that the engine starts are the host's own, and cannot load this library.
__attribute__((constructor)) static void hide_from_children(void) { unsetenv("LD_PRELOAD"); }
