// A listener for `mobSplit`: the last child of every split becomes a small magma cube.
//
//   clang --target=wasm32 -O2 -nostdlib -Wl,--no-entry -o ember.wasm ember.c

#include "beforehand.h"

LISTEN {
    Child last = bh_child(bh_count() - 1), ember = bh_construct(TEXT("minecraft:magma_cube"));
    Mob mob;
    if (bh_get(last, &mob) < 0) return BH_PASS;
    mob.size = 1;
    if (bh_set(ember, &mob) < 0 || bh_replace(last, ember) < 0) return BH_CANCEL;
    bh_add_tag(ember, TEXT("ember"));
    return BH_PASS;
}
