// What a WebAssembly listener can import. See docs/hosts/children.md.
#pragma once

#include <stdint.h>

#define IMPORT(name) __attribute__((import_module("beforehand"), import_name(#name))) int64_t bh_##name
#define LISTEN __attribute__((export_name("listen"))) int32_t listen(void)
// The two arguments of a string literal.
#define TEXT(literal) literal, sizeof literal - 1

enum { BH_PASS, BH_CANCEL };

// Every import gives one of these if it is refused, and has then changed nothing.
enum {
    BH_EXPIRED = -1,
    BH_REMOVED = -3,
    BH_OWNED = -4,
    BH_UNATTACHED = -5,
    BH_FULL = -6,
    BH_KIND = -7,
    BH_DIMENSION = -8,
    BH_NOT_FINITE = -9,
    BH_OUTSIDE_WORLD = -10,
    BH_SIZE = -11,
    BH_NOT_BABY = -12,
    BH_COLOR = -13,
    BH_TOO_LONG = -14,
    BH_OVER_BUDGET = -15,
    BH_UNSUPPORTED = -16,
};

// Good until `listen` returns.
typedef int64_t Child;

typedef struct {
    double x, y, z;
    float yaw;
    int32_t age;
    uint32_t dimension;
    int16_t size, color; // -1 for none
} Mob;

IMPORT(count)(void);
IMPORT(child)(uint32_t index);
IMPORT(construct)(const char *kind, uint32_t length);
IMPORT(append)(Child unattached);
IMPORT(replace)(Child old, Child unattached);
IMPORT(remove)(Child child);

IMPORT(kind)(Child child, char *buffer, uint32_t room);
IMPORT(get)(Child child, Mob *out);
IMPORT(set)(Child child, const Mob *mob);
IMPORT(set_name_tag)(Child child, const char *name, uint32_t length);
IMPORT(add_tag)(Child child, const char *tag, uint32_t length);

IMPORT(send_message)(const char *text, uint32_t length);
IMPORT(tag_parent)(uint32_t index, const char *tag, uint32_t length);
