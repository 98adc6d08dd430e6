// Mapwright turns a recipe and a seed into a game map that keeps its promises.
// cbindgen writes this file from bindings/c/src; the manual is docs/c.md.
//
// Ownership  A pointer that you get is yours, to pass once to its `_free`, unless it is `const`.
//            A `const` one lives as long as what it came from. No call keeps a pointer of yours,
//            so handles can be freed in any order. Every `_free` takes NULL.
// Failure    A call that fails returns NULL, false or -1, and mw_error_text() says why.
// Text       All text is UTF-8 and ends in NUL. `options` is a JSON object, or NULL for none.
// Arrays     A call with `out` and `capacity` writes as many items as fit and returns how many
//            there are. `out` may be NULL when `capacity` is 0.
// Threads    Any number of threads may use a handle at once through `const` pointers.
// Canceling  A long call heeds the token that its thread gave to mw_cancel_token_heed().

#ifndef MAPWRIGHT_H
#define MAPWRIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What sort of thing went wrong.
typedef enum MwError {
  // No call has failed on this thread.
  MW_ERROR_NONE = 0,
  // A recipe, a map or an argument is wrong, or cannot be read.
  MW_ERROR_INPUT = 1,
  // The recipe is well formed, but one of its promises cannot be kept.
  MW_ERROR_UNKEPT = 2,
  // A file cannot be written.
  MW_ERROR_OUTPUT = 3,
  // A fault in Mapwright itself.
  MW_ERROR_INTERNAL = 4,
  // The token that the thread heeds was canceled.
  MW_ERROR_CANCELED = 5,
} MwError;

// The type of a value.
typedef enum MwType {
  // JSON's null, or a NULL pointer.
  MW_TYPE_NULL = 0,
  // True or false.
  MW_TYPE_FLAG = 1,
  // A number.
  MW_TYPE_NUMBER = 2,
  // A text.
  MW_TYPE_TEXT = 3,
  // Values in order.
  MW_TYPE_LIST = 4,
  // Values by key.
  MW_TYPE_TABLE = 5,
} MwType;

// Tells calls to stop. One thread heeds it, and another cancels it.
typedef struct MwCancelToken MwCancelToken;

// 16 x 16 columns of a world, from its bottom to its top. In its arrays x runs fastest, then z,
// then y.
typedef struct MwChunk MwChunk;

// What one player has explored of one cave.
typedef struct MwFog MwFog;

// The files that recipes are loaded from, and the overrides that are applied to them.
typedef struct MwLoader MwLoader;

// A generated or loaded map. Cells are numbered from 0, on a grid row by row from the top left.
typedef struct MwMap MwMap;

// The files of an export, in memory.
typedef struct MwOutput MwOutput;

// The nodes of a route map that a player has visited.
typedef struct MwProgress MwProgress;

// A resolved and checked recipe.
typedef struct MwRecipe MwRecipe;

// A world in one file: its seed, its resolved recipe, and the chunks made so far.
typedef struct MwSave MwSave;

// Makes the chunks that some viewers need, nearest first, on threads of its own.
typedef struct MwStream MwStream;

// A change to what is shown. Made within one frame, it leaves no hole and no overlap.
typedef struct MwUpdate MwUpdate;

// A record, a list or a plain value, shaped like JSON. Its readers never fail: they take NULL and
// a value of another type as nothing, so they can be nested.
typedef struct MwValue MwValue;

// One chunk, whole or coarse, as an engine shows it.
typedef struct MwView MwView;

// One dimension of an endless world: only generated, or kept in a save.
typedef struct MwWorld MwWorld;

// A block's name in a save, and its name in the save's next recipe.
typedef struct MwRename {
  // The old name.
  const char *from;
  // The new name.
  const char *to;
} MwRename;

// A place in a world, in blocks.
typedef struct MwPlace {
  // To the east.
  int64_t x;
  // Upward.
  int64_t y;
  // To the south.
  int64_t z;
} MwPlace;

// A block to put at a place.
typedef struct MwEdit {
  // Where.
  struct MwPlace at;
  // As a recipe names it: "stone", "oak_log[axis=x]".
  const char *block;
} MwEdit;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's release, such as "0.1.0".
const char *mw_version(void);

// Frees a `char *` that this library returned.
void mw_text_free(char *text);

// A token that is not canceled yet.
struct MwCancelToken *mw_cancel_token_new(void);

// Makes this thread's later calls heed a token, or for NULL none. Once it is canceled, each long
// call fails with MW_ERROR_CANCELED and leaves saves whole. Any number of threads may heed one.
void mw_cancel_token_heed(const struct MwCancelToken *token);

// Cancels a token for good, and returns at once. Any thread may call this.
bool mw_cancel_token_cancel(const struct MwCancelToken *token);

// Frees a token. Threads that heed it go on doing so.
void mw_cancel_token_free(struct MwCancelToken *token);

// The kind of this thread's last failure. A call that succeeds leaves it as it is.
enum MwError mw_error_kind(void);

// That failure as the command line shows it, or "". It lives until the thread's next failure.
const char *mw_error_text(void);

// That failure's `kind`, `text`, `message`, `help`, `promise` and `location` (`file`, `line`,
// `column`), or NULL. It lives until the thread's next failure.
const struct MwValue *mw_error_info(void);

// The file for `path`, followed by any that its format needs beside it. Nothing is written.
// The options are `format`, `view`, `layer`, `pixels` and `window`. With a fog, which may be
// NULL, a picture shows only what was explored.
struct MwOutput *mw_map_export(const struct MwMap *map,
                               const char *path,
                               const char *options,
                               const struct MwFog *fog);

// A list of the files' paths.
struct MwValue *mw_output_paths(const struct MwOutput *files);

// The contents of the file at an index of that list.
int64_t mw_output_bytes(const struct MwOutput *files, size_t index, uint8_t *out, size_t capacity);

// Writes all of the files to their paths, or none.
bool mw_output_write(const struct MwOutput *files);

// Frees the files in memory.
void mw_output_free(struct MwOutput *files);

// Makes a map that keeps the recipe's promises. A NULL seed is the recipe's, or else is drawn.
// The options are `threads`, and for worlds `area`, `scale`, `blocks`, `parameters`, `dimension`.
struct MwMap *mw_generate(const struct MwRecipe *recipe, const char *seed, const char *options);

// Reads a map document.
struct MwMap *mw_map_from_json(const char *json);

// The map document.
char *mw_map_to_json(const struct MwMap *map);

// The fingerprint of a map's content. Two machines that agree on it have the same map.
char *mw_map_digest(const struct MwMap *map);

// The recipe that a map was made from.
struct MwRecipe *mw_map_recipe(const struct MwMap *map);

// A map's `kind`, `seed`, `shape`, `cells`, `size`, `wrap`, `layers`, `formats` and `warnings`,
// and a world's `dimension`, `origin`, `scale` and `volume` (`origin`, `size`, `legend`).
struct MwValue *mw_map_info(const struct MwMap *map);

// How many cells a map has.
int64_t mw_map_cell_count(const struct MwMap *map);

// A grid's cell in a column and a row, continued across a wrap. Outside the map it fails.
int32_t mw_map_cell(const struct MwMap *map, int32_t column, int32_t row);

// The cells that touch one.
int64_t mw_map_neighbours(const struct MwMap *map, int32_t cell, int32_t *out, size_t capacity);

// The x, y and z of each cell's middle: three numbers a cell. On a grid, neighbors are 1 apart.
int64_t mw_map_positions(const struct MwMap *map, double *out, size_t capacity);

// A layer's number for each cell.
int64_t mw_map_layer(const struct MwMap *map, const char *name, double *out, size_t capacity);

// The same as integers, such as the indices of a legend. It fails if the layer has fractions.
int64_t mw_map_layer_integers(const struct MwMap *map,
                              const char *name,
                              int32_t *out,
                              size_t capacity);

// The list that a layer's numbers index, each entry with `name`, `color`, and others such as
// `data`. It is empty for a layer of plain numbers.
struct MwValue *mw_map_legend(const struct MwMap *map, const char *name);

// A layer's `legend`, whether its numbers are `whole`, and others such as a rule map's `states`.
struct MwValue *mw_map_layer_info(const struct MwMap *map, const char *name);

// A list of what sits on cells, each with `type`, `cell`, and others such as `player` and `data`.
struct MwValue *mw_map_markers(const struct MwMap *map);

// A list of what joins two cells, each with `type`, `from` and `to`.
struct MwValue *mw_map_links(const struct MwMap *map);

// A world's blocks as indices of its volume's `legend`, with x running fastest, then z, then y.
// There are none without the option `blocks`.
int64_t mw_map_blocks(const struct MwMap *map, uint16_t *out, size_t capacity);

// The report that came with a map: `passed`, `promises` (`name`, `held`, `detail`), `metrics`.
struct MwValue *mw_map_report(const struct MwMap *map);

// The same, measured afresh. A broken promise is in the report, and is no failure of the call.
struct MwValue *mw_map_check(const struct MwMap *map);

// The borders on a hex map, given each cell's owner or a negative number for nobody: a list of
// closed lines, each with `owner` and `points`.
struct MwValue *mw_map_outlines(const struct MwMap *map, const int32_t *owners, size_t count);

// Frees a map.
void mw_map_free(struct MwMap *map);

// The fog over a cave: as `saved` has it, or for NULL with nothing explored.
struct MwFog *mw_fog_new(const struct MwMap *map, const char *saved);

// Explores all that is visible from a cell, and gives the cells that were dark before. It does
// so whether or not they fit, so ask only once, with room for all that is visible.
int64_t mw_fog_reveal(struct MwFog *fog, int32_t cell, int32_t *out, size_t capacity);

// The cells that a player on this cell sees now.
int64_t mw_fog_visible_from(const struct MwFog *fog, int32_t cell, int32_t *out, size_t capacity);

// The cells that have been seen.
int64_t mw_fog_explored(const struct MwFog *fog, int32_t *out, size_t capacity);

// How brightly to draw each cell: 0 where it is unexplored, easing to 1 inside the soft edge.
int64_t mw_fog_light(const struct MwFog *fog, float *out, size_t capacity);

// What was explored, for a saved game.
char *mw_fog_to_json(const struct MwFog *fog);

// Frees a fog.
void mw_fog_free(struct MwFog *fog);

// A route map's `start`, its `final` node, and its `nodes` by number, each with `id`, `row`,
// `column`, `position`, `type`, `encounter`, `act`, `seed`, `next` and `routes`.
struct MwValue *mw_map_routes(const struct MwMap *map);

// A player on a route map: where `saved` has them, or for NULL at the start.
struct MwProgress *mw_progress_new(const struct MwMap *map, const char *saved);

// The node that the player is at.
int32_t mw_progress_node(const struct MwProgress *progress);

// The nodes that the player may move to, from the left. At the final node there are none.
int64_t mw_progress_choices(const struct MwProgress *progress, int32_t *out, size_t capacity);

// The nodes so far, from the start to the present one.
int64_t mw_progress_visited(const struct MwProgress *progress, int32_t *out, size_t capacity);

// Moves to one of the choices. Any other move fails and changes nothing.
bool mw_progress_move_to(struct MwProgress *progress, int32_t node);

// The progress, for a saved game. It holds the map's digest, and not the map.
char *mw_progress_to_json(const struct MwProgress *progress);

// Frees a progress.
void mw_progress_free(struct MwProgress *progress);

// A list of the presets, each with `name`, `kind`, `description` and `text`.
struct MwValue *mw_presets(void);

// A loader that sees the presets and the files that you add, and never the disk.
struct MwLoader *mw_loader_in_memory(void);

// A loader that sees the presets and the disk.
struct MwLoader *mw_loader_on_disk(void);

// Gives a loader in memory a copy of a file. A path has `/` between its parts.
bool mw_loader_add_file(struct MwLoader *loader,
                        const char *path,
                        const uint8_t *bytes,
                        size_t length);

// Adds an override as `--set` takes it, such as "players=6" or a player option. Loading checks it.
bool mw_loader_set(struct MwLoader *loader, const char *assignment);

// Gives a required player option its default in place of an error, for a form's first showing.
bool mw_loader_accept_defaults(struct MwLoader *loader);

// Frees a loader.
void mw_loader_free(struct MwLoader *loader);

// Loads the preset with this name, or else the file with this path. A NULL loader sees the disk.
struct MwRecipe *mw_recipe_load(const struct MwLoader *loader, const char *name);

// Loads TOML or JSON as if it were the file `name`, which messages and relative paths go by.
struct MwRecipe *mw_recipe_parse(const struct MwLoader *loader,
                                 const char *name,
                                 const char *source);

// A recipe's `kind`, `seed`, `stages`, `views`, `warnings`, `dimensions` and `player_options`.
struct MwValue *mw_recipe_info(const struct MwRecipe *recipe);

// The resolved recipe. It stands alone, and with a seed gives the same map in every release.
char *mw_recipe_to_json(const struct MwRecipe *recipe);

// Frees a recipe.
void mw_recipe_free(struct MwRecipe *recipe);

// Makes a save with no chunks yet, and opens it. It never replaces a file. A NULL seed is the
// recipe's, or else is drawn.
struct MwSave *mw_save_create(const char *path, const struct MwRecipe *recipe, const char *seed);

// Opens a save, as its one writer or as one of the readers beside that. A reader stores nothing.
struct MwSave *mw_save_open(const char *path, bool read_only);

// A save's dimension, or for NULL the main one. It works until the save is freed or upgraded.
struct MwWorld *mw_save_world(const struct MwSave *save, const char *dimension);

// The recipe that makes a save's new chunks.
struct MwRecipe *mw_save_recipe(const struct MwSave *save);

// A save's `seed`, `recipe_version` and `dimensions`, and how many `chunks` are stored and `edited`.
struct MwValue *mw_save_summary(const struct MwSave *save);

// Reads every chunk and generates a sample again: `passed`, `chunks`, `digest` and `faults`.
struct MwValue *mw_save_verify(const struct MwSave *save);

// What another recipe changes: `settings`, `added`, `dropped` and `renamed`. With `apply`, it
// makes the save's new chunks from now on; stored ones stay.
struct MwValue *mw_save_upgrade(const struct MwSave *save,
                                const struct MwRecipe *recipe,
                                const struct MwRename *renames,
                                size_t count,
                                bool apply);

// Waits until every edit so far is on the disk.
bool mw_save_flush(const struct MwSave *save);

// Writes a save as it is now into a new file, even while it is being written.
bool mw_save_backup(const struct MwSave *save, const char *path);

// Makes the damaged chunks of a save again, which no program may have open. It gives the file in
// which the damaged save is `kept`, and those `chunks`, with the edits that they have lost.
struct MwValue *mw_save_repair(const char *path);

// Stores every edit and closes the file. The save must still be freed.
bool mw_save_close(const struct MwSave *save);

// Closes the file and frees the save. Only mw_save_close() can tell of a full disk.
void mw_save_free(struct MwSave *save);

// Stores blocks in a save's world, all of them or none. It waits for the disk, so pass many.
bool mw_world_set_blocks(const struct MwWorld *world, const struct MwEdit *edits, size_t count);

// The index among a save's `blocks` of one that is named as a recipe names it.
int64_t mw_world_block_id(const struct MwWorld *world, const char *name);

// Makes an edit in a save's world, all of it or none, and does not wait for the disk. It is a JSON
// object with any of these lists, which are applied in this order:
//
//     "drop_chunks": [[x, z]], "blocks": [[[x, y, z], id]], "block_data": [[[x, y, z], value]],
//     "chunk_data": [[[x, z], value]], "remove_markers" and "add_markers": [{"type": ..., "at": [x, y, z]}]
bool mw_world_apply(const struct MwWorld *world,
                    const char *edit);

// Gives a box of a save's world a biome. Both corners belong to the box.
bool mw_world_set_biome(const struct MwWorld *world,
                        struct MwPlace corner,
                        struct MwPlace opposite,
                        const char *biome);

// Stores every chunk that an area of blocks touches and a save's world lacks, and says how many
// those were. 0 threads stands for all cores.
int64_t mw_world_pregenerate(const struct MwWorld *world,
                             int64_t x,
                             int64_t z,
                             uint32_t width,
                             uint32_t depth,
                             uint32_t threads);

// A value's type.
enum MwType mw_value_type(const struct MwValue *value);

// Whether it is true.
bool mw_value_flag(const struct MwValue *value);

// Its number, or 0.
double mw_value_number(const struct MwValue *value);

// Its number without the fraction, or 0. A whole number is exact, even past 2^53.
int64_t mw_value_integer(const struct MwValue *value);

// Its text, or "".
const char *mw_value_text(const struct MwValue *value);

// How many values a list or a table holds, or 0.
size_t mw_value_count(const struct MwValue *value);

// A list's or a table's value at an index, or NULL.
const struct MwValue *mw_value_at(const struct MwValue *value, size_t index);

// A table's key at an index, or "".
const char *mw_value_key(const struct MwValue *value, size_t index);

// A table's value under a key, or NULL.
const struct MwValue *mw_value_get(const struct MwValue *value, const char *key);

// The whole value as JSON.
char *mw_value_to_json(const struct MwValue *value);

// Frees a value, with all that it holds.
void mw_value_free(struct MwValue *value);

// The chunk whose first column is at `x * 16 * scale`, `z * 16 * scale`, with its mesh. A scale
// of 1 gives a whole chunk, with its light; 2, 4, 8, 16, 32 or 64 a coarse one.
struct MwView *mw_world_view(const struct MwWorld *world, int32_t x, int32_t z, uint32_t scale);

// A view's `id` (`scale`, `x`, `z`), and the `surfaces` of its mesh that have triangles.
struct MwValue *mw_view_info(const struct MwView *view);

// One buffer of a surface, which lives as long as the view. `out` gets its size in bytes.
//
// The surfaces "solid", "cutout", "plant", "clear" and "fluid" have for each corner "positions"
// and "normals" (3 floats), "uvs" and "flows" (2 floats), "colors" and "shades" (4 bytes) and
// "blocks" (a uint16_t); and "indices" (3 uint32_t a triangle). The surface "collision" has
// "positions" and "indices".
const void *mw_view_buffer(const struct MwView *view,
                           const char *surface,
                           const char *name,
                           size_t *out);

// For every block of a whole chunk, 16 times its sky light plus its block light.
int64_t mw_view_light(const struct MwView *view, uint8_t *out, size_t capacity);

// The blocks and markers of a whole chunk.
struct MwChunk *mw_view_chunk(const struct MwView *view);

// The 256 cells of a coarse chunk, each with `ground`, `water`, `height`, `top` and `biome`.
struct MwValue *mw_view_cells(const struct MwView *view);

// Frees a view.
void mw_view_free(struct MwView *view);

// A stream of a world's chunks. The options are `radius` (of whole chunks, in chunks), `distance`
// (of coarse ones, in blocks), `megabytes`, `threads`, `meshes` and `collisions`.
struct MwStream *mw_stream_new(const struct MwWorld *world, const char *options);

// Says where `count` viewers are. `places` has an x and a z for each, in blocks.
bool mw_stream_set_viewers(const struct MwStream *stream, const int32_t *places, size_t count);

// The next update, or NULL if none is ready, which is no failure. With `wait` it gives NULL only
// once all is shown.
struct MwUpdate *mw_stream_poll(const struct MwStream *stream, bool wait);

// Whether all that the viewers need has been handed over.
bool mw_stream_is_settled(const struct MwStream *stream);

// Reads a column again that another program has changed, and shows what it lights.
bool mw_stream_refresh(const struct MwStream *stream, int32_t x, int32_t z);

// Ends a stream's threads, and frees it.
void mw_stream_free(struct MwStream *stream);

// The ids that an update would `hide`, how many `views` it has, and the chunks that `failed`,
// each with its `id` and `error`.
struct MwValue *mw_update_info(const struct MwUpdate *update);

// Takes the next view out of an update, to be shown in place of any with its id. It gives NULL
// when none is left, which is no failure.
struct MwView *mw_update_take_view(struct MwUpdate *update);

// Frees an update, with the views that were not taken.
void mw_update_free(struct MwUpdate *update);

// The world of a recipe and a seed. A NULL seed is the recipe's, or else is drawn. The options
// are `dimension`, and `cache`: of about how many chunks half-made work is kept.
struct MwWorld *mw_world_new(const struct MwRecipe *recipe, const char *seed, const char *options);

// A world's `seed`, `dimension`, `weather`, `bottom`, `top` and `wrap`, and the legends that its
// chunks index: `blocks`, `biomes` and `terrains`.
struct MwValue *mw_world_info(const struct MwWorld *world);

// The chunk whose first column is at `x * 16`, `z * 16`. A save loads it, or else stores it.
struct MwChunk *mw_world_chunk(const struct MwWorld *world, int32_t x, int32_t z);

// The map of an area, with a save's edits. The options are those of mw_generate().
struct MwMap *mw_world_map(const struct MwWorld *world, const char *options);

// A safe place for a player's feet: `name`, `at` (x, y, z) and `distance`.
struct MwValue *mw_world_spawn(const struct MwWorld *world);

// The nearest block of a biome, as mw_world_spawn() gives a place. If there is none within
// `radius` blocks, the value is of MW_TYPE_NULL.
struct MwValue *mw_world_locate_biome(const struct MwWorld *world,
                                      const char *name,
                                      int64_t x,
                                      int64_t z,
                                      uint32_t radius);

// The nearest structure of a kind, likewise.
struct MwValue *mw_world_locate_structure(const struct MwWorld *world,
                                          const char *name,
                                          int64_t x,
                                          int64_t z,
                                          uint32_t radius);

// This dimension's nearest end of a gateway, likewise, and where it leads `to` (`dimension`, `at`).
struct MwValue *mw_world_locate_gateway(const struct MwWorld *world,
                                        const char *name,
                                        int64_t x,
                                        int64_t z,
                                        uint32_t radius);

// What is generated at a place, and why: `block`, `ground`, `water`, `biome`, `terrain` and
// `parameters`. It knows of no edit.
struct MwValue *mw_world_describe(const struct MwWorld *world, int64_t x, int32_t y, int64_t z);

// Frees a world. A save that it came from stays open.
void mw_world_free(struct MwWorld *world);

// Every block, as an index of the world's `blocks`.
int64_t mw_chunk_blocks(const struct MwChunk *chunk, uint16_t *out, size_t capacity);

// Every block's biome, as an index of the world's `biomes`.
int64_t mw_chunk_biomes(const struct MwChunk *chunk, uint16_t *out, size_t capacity);

// Each of the 256 columns' terrain, as an index of the world's `terrains`.
int64_t mw_chunk_terrains(const struct MwChunk *chunk, uint16_t *out, size_t capacity);

// The y of each column's top terrain block.
int64_t mw_chunk_ground(const struct MwChunk *chunk, int32_t *out, size_t capacity);

// The y of the top water block above each column's ground, or the ground's where it is dry.
int64_t mw_chunk_water(const struct MwChunk *chunk, int32_t *out, size_t capacity);

// A list of its structures, loot and creatures, each with `type`, `at`, and others such as `name`.
struct MwValue *mw_chunk_markers(const struct MwChunk *chunk);

// Frees a chunk.
void mw_chunk_free(struct MwChunk *chunk);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

#endif /* MAPWRIGHT_H */
