/* All that the tests need from the machine, since some run without a C library. */
#include <stdint.h>

void board_print(const char *text);

/* Memory between pages on which any access traps. The size is that of an x86-64 large page. */
#define ISLAND (2L << 20)
enum { ISLANDS = 4 };
uint8_t *board_island(int slot);
