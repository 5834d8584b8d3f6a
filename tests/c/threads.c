/* The first calls come from many threads at once. */
#define _DEFAULT_SOURCE
#include <assert.h>
#include <pthread.h>
#include <valid_plan.h>

enum { THREADS = 16 };

static pthread_rwlock_t gate = PTHREAD_RWLOCK_INITIALIZER;

static void *first_call(void *batch) {
    static const uint8_t plans[64][81] = {{4, 4}};
    pthread_rwlock_rdlock(&gate);
    if (batch) assert(valid_plan_batch(plans[0], 64, NULL) == 63);
    assert(!valid_plan(plans[0]) && valid_plan(plans[1]));
    pthread_rwlock_unlock(&gate);
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    pthread_rwlock_wrlock(&gate);
    for (int i = 0; i < THREADS; i++)
        assert(pthread_create(&threads[i], NULL, first_call, i % 2 ? &gate : NULL) == 0);
    pthread_rwlock_unlock(&gate);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    return 0;
}
