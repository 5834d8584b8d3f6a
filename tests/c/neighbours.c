/* The archive links beside another Rust library, and alone it leaves libm's functions alone. */
#include <errno.h>
#include <math.h>
#include <valid_plan.h>

#ifdef OTHER_RUST
size_t other_rust(size_t length);
static bool neighbour_works(void) { return other_rust(3) == 3; }
#else
/* Rust's own sqrt would not set errno. */
static bool neighbour_works(void) {
    volatile double negative = -1;
    errno = 0;
    return isnan(sqrt(negative)) && (errno == EDOM || !(math_errhandling & MATH_ERRNO));
}
#endif

int main(void) {
    static const uint8_t empty[81];
    return !(neighbour_works() && valid_plan(empty));
}
