// digest RECIPE SEED [OVERRIDE...]: prints a map's digest as the catalog makes it, or else fails
// as the command line does.

#include <stdio.h>
#include <string.h>

#include "mapwright.h"

static const char WORLD[] = "{\"area\": [-40, -24, 64, 48], \"scale\": 1, \"blocks\": true}";

int main(int count, char **arguments) {
  MwLoader *loader = mw_loader_on_disk();
  for (int i = 3; i < count; i++) mw_loader_set(loader, arguments[i]);
  MwRecipe *recipe = mw_recipe_load(loader, arguments[1]);
  MwValue *info = recipe ? mw_recipe_info(recipe) : NULL;
  bool is_world = strcmp(mw_value_text(mw_value_get(info, "kind")), "world") == 0;
  MwMap *map = recipe ? mw_generate(recipe, arguments[2], is_world ? WORLD : NULL) : NULL;
  if (!map) {
    fprintf(stderr, "error: %s\n", mw_error_text());
    return mw_error_kind() == MW_ERROR_UNKEPT ? 1 : 2;
  }
  puts(mw_map_digest(map));
}
