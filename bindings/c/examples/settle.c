// Makes a hex map from a recipe in memory, tells where each player starts, and exports it.
//
//   settle [SEED [FILE]]

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mapwright.h"

static const char RECIPE[] =
    "extends = 'pangaea'\n"
    "width = 24\n"
    "height = 16\n";

static MwRecipe *load(void) {
  MwLoader *loader = mw_loader_in_memory();
  mw_loader_set(loader, "players=2");
  MwRecipe *recipe = mw_recipe_parse(loader, "duel.toml", RECIPE);
  mw_loader_free(loader);
  return recipe;
}

static bool tell_starts(const MwMap *map) {
  size_t cells = (size_t)mw_map_cell_count(map);
  int32_t *terrain = calloc(cells, sizeof *terrain);
  MwValue *legend = mw_map_legend(map, "terrain");
  MwValue *markers = mw_map_markers(map);
  bool read = legend && markers && mw_map_layer_integers(map, "terrain", terrain, cells) >= 0;

  for (size_t i = 0; read && i < mw_value_count(markers); i++) {
    const MwValue *marker = mw_value_at(markers, i);
    if (strcmp(mw_value_text(mw_value_get(marker, "type")), "start") != 0) continue;
    int64_t cell = mw_value_integer(mw_value_get(marker, "cell"));
    const MwValue *entry = mw_value_at(legend, (size_t)terrain[cell]);
    printf("player %d starts on %s\n", (int)mw_value_integer(mw_value_get(marker, "player")),
           mw_value_text(mw_value_get(entry, "name")));
  }
  mw_value_free(markers);
  mw_value_free(legend);
  free(terrain);
  return read;
}

static bool write_file(const MwMap *map, const char *path) {
  MwOutput *files = mw_map_export(map, path, "{\"pixels\": 8}", NULL);
  bool written = files && mw_output_write(files);
  mw_output_free(files);
  return written;
}

int main(int count, char **arguments) {
  MwRecipe *recipe = load();
  MwMap *map = recipe ? mw_generate(recipe, count > 1 ? arguments[1] : NULL, NULL) : NULL;
  bool done = map && tell_starts(map) && (count < 3 || write_file(map, arguments[2]));
  if (!done) fprintf(stderr, "error: %s\n", mw_error_text());

  mw_map_free(map);
  mw_recipe_free(recipe);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
