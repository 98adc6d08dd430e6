// abilities MOOR.toml SCRATCH_FOLDER: goes through the header, and frees all that it gets.

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "mapwright.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define AT mw_value_at
#define GET mw_value_get
#define INTEGER(value, key) mw_value_integer(GET(value, key))
#define IS(value, key, text) (strcmp(mw_value_text(GET(value, key)), text) == 0)
#define SAYS(words) (strstr(mw_error_text(), words) != NULL)

static const char *moor_path, *scratch;
static int32_t cells[4096];

static MwMap *generate(const char *source) {
  MwRecipe *recipe = mw_recipe_parse(NULL, "test.toml", source);
  MwMap *map = recipe ? mw_generate(recipe, "7", NULL) : NULL;
  if (!map) puts(mw_error_text());
  mw_recipe_free(recipe);
  assert(map);
  return map;
}

static int32_t start_of(const MwMap *map) {
  MwValue *markers = mw_map_markers(map);
  size_t i = 0;
  while (i < mw_value_count(markers) && !IS(AT(markers, i), "type", "start")) i++;
  assert(AT(markers, i));
  int32_t cell = (int32_t)INTEGER(AT(markers, i), "cell");
  mw_value_free(markers);
  return cell;
}

static void bad_arguments_fail_with_their_names(void) {
  assert(mw_error_kind() == MW_ERROR_NONE && !*mw_error_text() && !mw_error_info());
  assert(!mw_generate(NULL, "7", NULL) && SAYS("`recipe` is NULL"));
  assert(!mw_recipe_load(NULL, "\xff") && SAYS("`name` is not UTF-8"));
  assert(mw_map_cell_count(NULL) == -1 && mw_error_kind() == MW_ERROR_INPUT);
  assert(!mw_map_from_json("{") && !mw_save_open("absent.save", true));
  assert(!GET(AT(NULL, 3), NULL) && !*mw_value_text(NULL) && mw_value_type(NULL) == MW_TYPE_NULL);
  mw_map_free(NULL);
  mw_text_free(NULL);

  assert(!mw_recipe_parse(NULL, "mine.toml", "extends = 'trail'\nwidht = 5"));
  const MwValue *location = GET(mw_error_info(), "location");
  assert(IS(location, "file", "mine.toml") && INTEGER(location, "line") == 2 && SAYS("`width`"));
}

static void a_recipe_loads_from_memory_with_a_pack_and_overrides(void) {
  const char *recipe_text = "extends = 'trail'\npacks = ['loot']";
  const char *pack = "types.shop.data = { stock = 9007199254740993, rare = true, odds = 0.5 }";
  MwLoader *loader = mw_loader_in_memory();
  assert(mw_loader_add_file(loader, "maps/run.toml", (const uint8_t *)recipe_text, strlen(recipe_text)));
  assert(mw_loader_add_file(loader, "maps/loot/shop.toml", (const uint8_t *)pack, strlen(pack)));
  assert(mw_loader_set(loader, "seed=home") && mw_loader_accept_defaults(loader));
  assert(!mw_recipe_load(loader, moor_path));
  MwRecipe *recipe = mw_recipe_load(loader, "maps/run.toml");
  mw_loader_free(loader);

  assert(!mw_generate(recipe, NULL, "{\"thread\": 1}") && SAYS("`thread`"));
  MwMap *map = mw_generate(recipe, NULL, "{\"threads\": 1}");
  MwValue *info = mw_map_info(map), *legend = mw_map_legend(map, "type");
  assert(IS(info, "seed", "home") && IS(info, "shape", "graph"));
  size_t shop = 0;
  while (AT(legend, shop) && !IS(AT(legend, shop), "name", "shop")) shop++;
  const MwValue *data = GET(AT(legend, shop), "data");
  assert(INTEGER(data, "stock") == 9007199254740993 && mw_value_flag(GET(data, "rare")));
  assert(!strcmp(mw_value_key(data, 0), "odds") && mw_value_number(AT(data, 0)) == 0.5);

  MwRecipe *carried = mw_map_recipe(map);
  char *texts[] = {mw_recipe_to_json(recipe), mw_recipe_to_json(carried), mw_value_to_json(data)};
  assert(!strcmp(texts[0], texts[1]) && strstr(texts[2], "\"stock\":9007199254740993"));
  for (size_t i = 0; i < LENGTH(texts); i++) mw_text_free(texts[i]);
  mw_value_free(info);
  mw_value_free(legend);
  mw_recipe_free(carried);
  mw_recipe_free(recipe);
  mw_map_free(map);
}

static void a_hex_map_is_read_checked_outlined_and_exported(void) {
  MwMap *map = generate("extends = 'pangaea'\nwidth = 24\nheight = 16\nplayers = 2");
  int32_t start = start_of(map);
  double few[4] = {0, 0, 0, -9};
  assert(mw_map_cell(map, start % 24, start / 24) == start && mw_map_cell(map, 0, 16) == -1);
  assert(mw_map_neighbours(map, start, cells, 6) == 6 && mw_map_neighbours(map, -1, cells, 6) == -1);
  assert(mw_map_positions(map, few, 3) == 3 * 24 * 16 && few[3] == -9);
  assert(mw_map_layer(map, "food", NULL, 0) == 24 * 16 && mw_map_layer(map, "food", NULL, 1) == -1);
  assert(mw_map_layer(map, "fod", few, 1) == -1 && SAYS("`food`"));

  assert(mw_map_layer_integers(map, "homeland", cells, LENGTH(cells)) == 24 * 16);
  MwValue *outlines = mw_map_outlines(map, cells, 24 * 16);
  assert(mw_value_count(outlines) >= 2 && mw_value_count(GET(AT(outlines, 0), "points")) > 6);
  assert(!mw_map_outlines(map, cells, 5));
  mw_value_free(outlines);

  MwOutput *files = mw_map_export(map, "/no/such/folder/map.csv", "{\"layer\": \"food\"}", NULL);
  MwValue *paths = mw_output_paths(files);
  assert(mw_value_count(paths) == 1 && mw_output_bytes(files, 0, NULL, 0) >= 2 * 24 * 16);
  assert(mw_output_bytes(files, 1, NULL, 0) == -1);
  assert(!mw_output_write(files) && mw_error_kind() == MW_ERROR_OUTPUT);
  mw_value_free(paths);
  mw_output_free(files);

  char *json = mw_map_to_json(map);
  MwMap *again = mw_map_from_json(json);
  MwValue *reports[] = {mw_map_report(map), mw_map_check(again)};
  for (size_t i = 0; i < LENGTH(reports); i++) {
    assert(mw_value_flag(GET(reports[i], "passed")) && GET(GET(reports[i], "metrics"), "start_spread"));
    mw_value_free(reports[i]);
  }
  mw_text_free(json);
  mw_map_free(again);
  mw_map_free(map);
}

static void fog_lifts_and_is_restored(void) {
  MwMap *map = generate("extends = 'caves'\nwidth = 48\nheight = 48");
  int32_t start = start_of(map);
  MwFog *fog = mw_fog_new(map, NULL);
  int64_t seen = mw_fog_visible_from(fog, start, NULL, 0);
  assert(seen > 9 && mw_fog_reveal(fog, start, cells, LENGTH(cells)) == seen);
  assert(mw_fog_reveal(fog, start, NULL, 0) == 0 && mw_fog_reveal(fog, 48 * 48, NULL, 0) == -1);

  char *saved = mw_fog_to_json(fog);
  MwFog *again = mw_fog_new(map, saved);
  assert(!mw_progress_new(map, NULL) && SAYS("not `route`"));
  mw_map_free(map);
  static float light[48 * 48];
  assert(mw_fog_explored(again, NULL, 0) == seen);
  assert(mw_fog_light(again, light, LENGTH(light)) == 48 * 48 && light[start] > 0.9f);
  mw_text_free(saved);
  mw_fog_free(again);
  mw_fog_free(fog);
}

static void a_route_is_walked_and_restored(void) {
  MwMap *map = generate("extends = 'trail'");
  MwValue *routes = mw_map_routes(map), *links = mw_map_links(map);
  MwProgress *progress = mw_progress_new(map, NULL);
  int32_t final = (int32_t)INTEGER(routes, "final");
  assert(IS(AT(links, 0), "type", "path") && mw_progress_node(progress) == INTEGER(routes, "start"));
  assert(!mw_progress_move_to(progress, final) && SAYS("no path leads"));
  while (mw_progress_choices(progress, cells, 1) > 0) assert(mw_progress_move_to(progress, cells[0]));

  char *saved = mw_progress_to_json(progress);
  MwProgress *again = mw_progress_new(map, saved);
  assert(mw_progress_visited(again, cells, LENGTH(cells)) == 12 && cells[11] == final);
  mw_text_free(saved);
  mw_progress_free(again);
  mw_progress_free(progress);
  mw_value_free(links);
  mw_value_free(routes);
  mw_map_free(map);
}

// Whether a block of the chunk 0, 0 has this entry of the legend `blocks` or `biomes`.
static bool holds(const MwWorld *world, MwPlace at, const char *legend, const char *name) {
  static uint16_t ids[48 * 256];
  MwValue *info = mw_world_info(world);
  MwChunk *chunk = mw_world_chunk(world, 0, 0);
  bool is_block = strcmp(legend, "blocks") == 0;
  assert((is_block ? mw_chunk_blocks : mw_chunk_biomes)(chunk, ids, LENGTH(ids)) == LENGTH(ids));
  uint16_t id = ids[(at.y - INTEGER(info, "bottom")) * 256 + at.z * 16 + at.x];
  bool is_so = IS(AT(GET(info, legend), id), "name", name);
  mw_chunk_free(chunk);
  mw_value_free(info);
  return is_so;
}

static void a_world_gives_chunks_and_places(void) {
  MwRecipe *recipe = mw_recipe_load(NULL, moor_path);
  MwWorld *world = mw_world_new(recipe, "fen", "{\"cache\": 16}");
  mw_recipe_free(recipe);
  MwChunk *chunk = mw_world_chunk(world, 0, 0);
  int32_t ground[256], water[256];
  assert(mw_chunk_ground(chunk, ground, 256) == 256 && mw_chunk_water(chunk, water, 256) == 256);
  assert(mw_chunk_terrains(chunk, NULL, 0) == 256 && water[37] >= ground[37]);
  assert(holds(world, (MwPlace){5, ground[37], 2}, "blocks", "peat"));
  assert(holds(world, (MwPlace){5, water[37] + 1, 2}, "blocks", "air"));

  MwValue *found[] = {mw_world_spawn(world), mw_world_locate_biome(world, "moor", 0, 0, 64),
                      mw_world_locate_biome(world, "blighted", 0, 0, 64),
                      mw_world_describe(world, 5, 0, 2), mw_chunk_markers(chunk)};
  assert(mw_value_count(GET(found[0], "at")) == 3 && IS(found[1], "name", "moor"));
  assert(found[2] && mw_value_type(found[2]) == MW_TYPE_NULL);
  assert(INTEGER(found[3], "ground") == ground[37] && mw_value_type(found[4]) == MW_TYPE_LIST);
  for (size_t i = 0; i < LENGTH(found); i++) mw_value_free(found[i]);
  assert(!mw_world_locate_structure(world, "hut", 0, 0, 64) && SAYS("`hut`"));
  assert(!mw_world_locate_gateway(world, "door", 0, 0, 64) && SAYS("`door`"));
  assert(!mw_world_set_blocks(world, NULL, 0) && SAYS("no save"));

  MwMap *map = mw_world_map(world, "{\"area\": [0, 0, 4, 2], \"blocks\": true}");
  assert(mw_map_blocks(map, NULL, 0) == 4 * 2 * 48);
  mw_map_free(map);
  mw_chunk_free(chunk);
  mw_world_free(world);
}

static void a_save_keeps_edits_through_an_upgrade(void) {
  char path[4096];
  snprintf(path, sizeof path, "%s/moor.save", scratch);
  MwLoader *loader = mw_loader_on_disk();
  MwRecipe *recipe = mw_recipe_load(loader, moor_path);
  MwSave *save = mw_save_create(path, recipe, "fen");
  MwWorld *world = mw_save_world(save, NULL);
  MwEdit edits[] = {{{3, 30, 1}, "peat"}, {{4, 30, 1}, "post[axis=x]"}, {{5, 30, 1}, "pet"}};
  assert(!mw_world_set_blocks(world, edits, 3) && holds(world, edits[0].at, "blocks", "air"));
  assert(mw_world_set_blocks(world, edits, 2));
  assert(mw_world_set_biome(world, edits[0].at, edits[1].at, "blighted"));
  assert(mw_world_pregenerate(world, 0, 0, 32, 16, 1) == 1);
  assert(!mw_save_create(path, recipe, "fen") && mw_error_kind() == MW_ERROR_OUTPUT);

  assert(mw_loader_set(loader, "blocks.turf={}"));
  MwRecipe *next = mw_recipe_load(loader, moor_path);
  mw_value_free(mw_save_upgrade(save, next, &(MwRename){"peat", "turf"}, 1, true));
  mw_save_free(save);
  assert(!mw_world_chunk(world, 0, 0) && SAYS("the save is closed"));
  mw_world_free(world);

  save = mw_save_open(path, true);
  world = mw_save_world(save, "overworld");
  assert(holds(world, edits[0].at, "blocks", "turf") && holds(world, edits[1].at, "biomes", "blighted"));
  MwValue *info = mw_save_summary(save), *verified = mw_save_verify(save);
  assert(INTEGER(info, "chunks") == 2 && INTEGER(info, "recipe_version") == 2);
  assert(mw_value_flag(GET(verified, "passed")));
  mw_value_free(verified);
  mw_value_free(info);
  mw_world_free(world);
  mw_save_free(save);
  mw_recipe_free(next);
  mw_recipe_free(recipe);
  mw_loader_free(loader);
}

static void a_canceled_token_stops_the_calls_of_a_thread_that_heeds_it(void) {
  MwRecipe *recipe = mw_recipe_load(NULL, "trail");
  MwCancelToken *token = mw_cancel_token_new();
  mw_cancel_token_heed(token);
  MwMap *before = mw_generate(recipe, "7", NULL);
  assert(before && mw_cancel_token_cancel(token) && !mw_cancel_token_cancel(NULL));
  mw_cancel_token_free(token);
  assert(!mw_generate(recipe, "7", NULL) && mw_error_kind() == MW_ERROR_CANCELED);
  assert(IS(mw_error_info(), "kind", "canceled"));
  assert(!mw_map_check(before) && !mw_map_export(before, "map.png", NULL, NULL) && SAYS("canceled"));

  mw_cancel_token_heed(NULL);
  MwMap *after = mw_generate(recipe, "7", NULL);
  assert(after);
  mw_map_free(after);
  mw_map_free(before);
  mw_recipe_free(recipe);
}

static void a_stream_shows_an_edit_which_a_backup_keeps(void) {
  char path[4096], copy[4096], edit[128];
  snprintf(path, sizeof path, "%s/played.save", scratch);
  snprintf(copy, sizeof copy, "%s/copy.save", scratch);
  MwLoader *disk = mw_loader_on_disk();
  MwRecipe *recipe = mw_recipe_load(disk, moor_path);
  MwSave *save = mw_save_create(path, recipe, "fen");
  MwWorld *world = mw_save_world(save, NULL);
  assert(!mw_stream_new(world, "{\"radius\": 99}") && SAYS("`radius`"));
  MwStream *stream = mw_stream_new(world, "{\"radius\": 0, \"distance\": 0}");
  assert(mw_stream_set_viewers(stream, (int32_t[]){-8, 8}, 1));
  mw_update_free(mw_stream_poll(stream, true));
  assert(!mw_stream_poll(stream, true) && mw_stream_is_settled(stream));

  snprintf(edit, sizeof edit, "{\"blocks\": [[[-1, 30, 0], %d]]}", (int)mw_world_block_id(world, "peat"));
  assert(mw_world_apply(world, edit) && !mw_world_apply(world, "{\"blocks\": 1}") && SAYS("`blocks`"));
  MwUpdate *update = mw_stream_poll(stream, true);
  MwView *view = mw_update_take_view(update);
  assert(view && !mw_update_take_view(update));
  size_t bytes, high = 0;
  const float *positions = mw_view_buffer(view, "solid", "positions", &bytes);
  for (size_t at = 1; at < bytes / sizeof(float); at += 3) high += positions[at] >= 30;
  assert(high == 24 && !mw_view_buffer(view, "solid", "edges", &bytes) && SAYS("no buffer `edges`"));
  static uint8_t light[48 * 256];
  assert(mw_view_light(view, light, sizeof light) == sizeof light && light[45 * 256 + 15] == 14 << 4);

  MwView *coarse = mw_world_view(world, 0, 0, 8);
  MwValue *cells = mw_view_cells(coarse);
  assert(mw_value_count(cells) == 256 && !mw_view_chunk(coarse));
  assert(mw_stream_refresh(stream, 0, 0) && mw_save_flush(save) && mw_save_backup(save, copy));
  mw_stream_free(stream);
  assert(mw_save_close(save));
  MwValue *repair = mw_save_repair(copy);
  assert(repair && mw_value_type(GET(repair, "kept")) == MW_TYPE_NULL);
  mw_value_free(repair);
  mw_value_free(cells);
  mw_view_free(coarse);
  mw_view_free(view);
  mw_update_free(update);
  mw_world_free(world);
  mw_save_free(save);
  mw_recipe_free(recipe);
  mw_loader_free(disk);
}

int main(int count, char **arguments) {
  assert(count == 3);
  moor_path = arguments[1];
  scratch = arguments[2];
  bad_arguments_fail_with_their_names();
  a_recipe_loads_from_memory_with_a_pack_and_overrides();
  a_hex_map_is_read_checked_outlined_and_exported();
  fog_lifts_and_is_restored();
  a_route_is_walked_and_restored();
  a_world_gives_chunks_and_places();
  a_save_keeps_edits_through_an_upgrade();
  a_stream_shows_an_edit_which_a_backup_keeps();
  a_canceled_token_stops_the_calls_of_a_thread_that_heeds_it();
  printf("Mapwright %s: the C tests pass\n", mw_version());
}
