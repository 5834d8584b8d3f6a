/* What only a host can check: first calls from many threads, and buffers against dead pages. */
#define _DEFAULT_SOURCE
#include <assert.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <valid_plan.h>

enum { THREADS = 16, SPAN = 1 << 16 };

static pthread_rwlock_t gate = PTHREAD_RWLOCK_INITIALIZER;

static void *first_call(void *batch) {
    static const uint8_t plans[64][81] = {{4, 4}};
    pthread_rwlock_rdlock(&gate);
    if (batch) assert(valid_plan_batch(plans[0], 64, NULL) == 63);
    assert(!valid_plan(plans[0]) && valid_plan(plans[1]));
    pthread_rwlock_unlock(&gate);
    return NULL;
}

/* `length` zero bytes, `gap` bytes from an unreadable page that lies before or after them. */
static uint8_t *fenced(int slot, size_t length, size_t gap, int before) {
    static uint8_t *pages[3];
    if (!pages[slot]) {
        uint8_t *start = mmap(NULL, 3 * SPAN, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
        assert(start != MAP_FAILED && mprotect(start + SPAN, SPAN, PROT_READ | PROT_WRITE) == 0);
        pages[slot] = start + SPAN;
    }
    return memset(pages[slot] + (before ? gap : SPAN - gap - length), 0, length);
}

int main(void) {
    pthread_t threads[THREADS];
    pthread_rwlock_wrlock(&gate);
    for (int i = 0; i < THREADS; i++)
        assert(pthread_create(&threads[i], NULL, first_call, i % 2 ? &gate : NULL) == 0);
    pthread_rwlock_unlock(&gate);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);

    for (int before = 0; before < 2; before++) {
        for (size_t count = 0; count <= 130; count++) {
            bool *verdicts = (bool *)fenced(1, count, 0, before);
            assert(valid_plan_batch(fenced(0, count * 81, 0, before), count, verdicts) == count);
        }
        for (size_t gap = 0; gap < 64; gap++) {
            uint8_t *plots = fenced(0, 81, gap, before), *flags = fenced(1, 81, gap, before);
            uint8_t *map = fenced(2, 81, gap, before);
            for (int i = 0; i < 81; i++) map[i] = i % 9;
            valid_plan_layout layout = {.side = 9, .beds = map, .rules = VALID_PLAN_DIAGONAL};
            plots[0] = plots[80] = 9;
            assert(valid_plan(plots) && valid_plan_conflicts(plots, flags) == 0);
            assert(valid_plan_candidates(plots, 8, 8) == 0x3fe);
            assert(valid_plan_layout_conflicts(&layout, plots, 81, flags) == VALID_PLAN_DIAGONAL);
            assert(valid_plan_layout_candidates(&layout, plots, 81, 8, 8) == 0x1fe);
        }
    }
    return 0;
}
