// The entrant in C; src/main.rs says what it prints.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mapwright.h"

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void read_all(const MwMap *map) {
  static double values[80 * 52];
  MwValue *info = mw_map_info(map);
  const MwValue *layers = mw_value_get(info, "layers");
  for (size_t i = 0; i < mw_value_count(layers); i++) {
    const char *name = mw_value_text(mw_value_at(layers, i));
    mw_map_layer(map, name, values, sizeof values / sizeof *values);
    mw_value_free(mw_map_legend(map, name));
  }
  mw_value_free(info);
  mw_value_free(mw_map_markers(map));
  mw_value_free(mw_map_links(map));
}

int main(int count, char **arguments) {
  MwRecipe *recipe = mw_recipe_load(NULL, "continents");
  for (int seed = 0; count > 1 && seed < atoi(arguments[1]); seed++) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    double start = now();
    MwMap *map = mw_generate(recipe, text, NULL);
    double made = now();
    read_all(map);
    printf("%.9f %.9f\n", made - start, now() - start);
    mw_map_free(map);
  }
  mw_recipe_free(recipe);
  return mw_error_kind() != MW_ERROR_NONE;
}
