// Generated from mapwright.h. Do not edit; run:
// INSTA_UPDATE=always cargo test --workspace --lib declarations

using System;
using System.Runtime.InteropServices;

namespace Mapwright
{
    /// <summary>The functions of mapwright.h. Text goes in as UTF-8 bytes, and a bool comes out as a byte.</summary>
    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "mapwright";
#endif

        [DllImport(Library)] public static extern IntPtr mw_version();
        [DllImport(Library)] public static extern void mw_text_free(IntPtr text);
        [DllImport(Library)] public static extern IntPtr mw_cancel_token_new();
        [DllImport(Library)] public static extern void mw_cancel_token_heed(Handle token);
        [DllImport(Library)] public static extern byte mw_cancel_token_cancel(Handle token);
        [DllImport(Library)] public static extern void mw_cancel_token_free(IntPtr token);
        [DllImport(Library)] public static extern int mw_error_kind();
        [DllImport(Library)] public static extern IntPtr mw_error_text();
        [DllImport(Library)] public static extern IntPtr mw_error_info();
        [DllImport(Library)] public static extern IntPtr mw_map_export(Handle map, byte[] path, byte[] options, Handle fog);
        [DllImport(Library)] public static extern IntPtr mw_output_paths(Handle files);
        [DllImport(Library)] public static extern long mw_output_bytes(Handle files, UIntPtr index, [Out] byte[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern byte mw_output_write(Handle files);
        [DllImport(Library)] public static extern void mw_output_free(IntPtr files);
        [DllImport(Library)] public static extern IntPtr mw_generate(Handle recipe, byte[] seed, byte[] options);
        [DllImport(Library)] public static extern IntPtr mw_map_from_json(byte[] json);
        [DllImport(Library)] public static extern IntPtr mw_map_to_json(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_map_digest(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_map_recipe(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_map_info(Handle map);
        [DllImport(Library)] public static extern long mw_map_cell_count(Handle map);
        [DllImport(Library)] public static extern int mw_map_cell(Handle map, int column, int row);
        [DllImport(Library)] public static extern long mw_map_neighbours(Handle map, int cell, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_map_positions(Handle map, [Out] double[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_map_layer(Handle map, byte[] name, [Out] double[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_map_layer_integers(Handle map, byte[] name, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern IntPtr mw_map_legend(Handle map, byte[] name);
        [DllImport(Library)] public static extern IntPtr mw_map_layer_info(Handle map, byte[] name);
        [DllImport(Library)] public static extern IntPtr mw_map_markers(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_map_links(Handle map);
        [DllImport(Library)] public static extern long mw_map_blocks(Handle map, [Out] ushort[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern IntPtr mw_map_report(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_map_check(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_map_outlines(Handle map, int[] owners, UIntPtr count);
        [DllImport(Library)] public static extern void mw_map_free(IntPtr map);
        [DllImport(Library)] public static extern IntPtr mw_fog_new(Handle map, byte[] saved);
        [DllImport(Library)] public static extern long mw_fog_reveal(Handle fog, int cell, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_fog_visible_from(Handle fog, int cell, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_fog_explored(Handle fog, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_fog_light(Handle fog, [Out] float[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern IntPtr mw_fog_to_json(Handle fog);
        [DllImport(Library)] public static extern void mw_fog_free(IntPtr fog);
        [DllImport(Library)] public static extern IntPtr mw_map_routes(Handle map);
        [DllImport(Library)] public static extern IntPtr mw_progress_new(Handle map, byte[] saved);
        [DllImport(Library)] public static extern int mw_progress_node(Handle progress);
        [DllImport(Library)] public static extern long mw_progress_choices(Handle progress, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_progress_visited(Handle progress, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern byte mw_progress_move_to(Handle progress, int node);
        [DllImport(Library)] public static extern IntPtr mw_progress_to_json(Handle progress);
        [DllImport(Library)] public static extern void mw_progress_free(IntPtr progress);
        [DllImport(Library)] public static extern IntPtr mw_presets();
        [DllImport(Library)] public static extern IntPtr mw_loader_in_memory();
        [DllImport(Library)] public static extern IntPtr mw_loader_on_disk();
        [DllImport(Library)] public static extern byte mw_loader_add_file(Handle loader, byte[] path, byte[] bytes, UIntPtr length);
        [DllImport(Library)] public static extern byte mw_loader_set(Handle loader, byte[] assignment);
        [DllImport(Library)] public static extern byte mw_loader_accept_defaults(Handle loader);
        [DllImport(Library)] public static extern void mw_loader_free(IntPtr loader);
        [DllImport(Library)] public static extern IntPtr mw_recipe_load(Handle loader, byte[] name);
        [DllImport(Library)] public static extern IntPtr mw_recipe_parse(Handle loader, byte[] name, byte[] source);
        [DllImport(Library)] public static extern IntPtr mw_recipe_info(Handle recipe);
        [DllImport(Library)] public static extern IntPtr mw_recipe_to_json(Handle recipe);
        [DllImport(Library)] public static extern void mw_recipe_free(IntPtr recipe);
        [DllImport(Library)] public static extern IntPtr mw_save_create(byte[] path, Handle recipe, byte[] seed);
        [DllImport(Library)] public static extern IntPtr mw_save_open(byte[] path, [MarshalAs(UnmanagedType.U1)] bool read_only);
        [DllImport(Library)] public static extern IntPtr mw_save_world(Handle save, byte[] dimension);
        [DllImport(Library)] public static extern IntPtr mw_save_recipe(Handle save);
        [DllImport(Library)] public static extern IntPtr mw_save_summary(Handle save);
        [DllImport(Library)] public static extern IntPtr mw_save_verify(Handle save);
        [DllImport(Library)] public static extern IntPtr mw_save_upgrade(Handle save, Handle recipe, Rename[] renames, UIntPtr count, [MarshalAs(UnmanagedType.U1)] bool apply);
        [DllImport(Library)] public static extern byte mw_save_flush(Handle save);
        [DllImport(Library)] public static extern byte mw_save_backup(Handle save, byte[] path);
        [DllImport(Library)] public static extern IntPtr mw_save_repair(byte[] path);
        [DllImport(Library)] public static extern byte mw_save_close(Handle save);
        [DllImport(Library)] public static extern void mw_save_free(IntPtr save);
        [DllImport(Library)] public static extern byte mw_world_set_blocks(Handle world, Edit[] edits, UIntPtr count);
        [DllImport(Library)] public static extern long mw_world_block_id(Handle world, byte[] name);
        [DllImport(Library)] public static extern byte mw_world_apply(Handle world, byte[] edit);
        [DllImport(Library)] public static extern byte mw_world_set_biome(Handle world, Place corner, Place opposite, byte[] biome);
        [DllImport(Library)] public static extern long mw_world_pregenerate(Handle world, long x, long z, uint width, uint depth, uint threads);
        [DllImport(Library)] public static extern int mw_value_type(IntPtr value);
        [DllImport(Library)] public static extern byte mw_value_flag(IntPtr value);
        [DllImport(Library)] public static extern double mw_value_number(IntPtr value);
        [DllImport(Library)] public static extern long mw_value_integer(IntPtr value);
        [DllImport(Library)] public static extern IntPtr mw_value_text(IntPtr value);
        [DllImport(Library)] public static extern UIntPtr mw_value_count(IntPtr value);
        [DllImport(Library)] public static extern IntPtr mw_value_at(IntPtr value, UIntPtr index);
        [DllImport(Library)] public static extern IntPtr mw_value_key(IntPtr value, UIntPtr index);
        [DllImport(Library)] public static extern IntPtr mw_value_get(IntPtr value, byte[] key);
        [DllImport(Library)] public static extern IntPtr mw_value_to_json(IntPtr value);
        [DllImport(Library)] public static extern void mw_value_free(IntPtr value);
        [DllImport(Library)] public static extern IntPtr mw_world_view(Handle world, int x, int z, uint scale);
        [DllImport(Library)] public static extern IntPtr mw_view_info(Handle view);
        [DllImport(Library)] public static extern IntPtr mw_view_buffer(Handle view, byte[] surface, byte[] name, [Out] UIntPtr[] items);
        [DllImport(Library)] public static extern long mw_view_light(Handle view, [Out] byte[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern IntPtr mw_view_chunk(Handle view);
        [DllImport(Library)] public static extern IntPtr mw_view_cells(Handle view);
        [DllImport(Library)] public static extern void mw_view_free(IntPtr view);
        [DllImport(Library)] public static extern IntPtr mw_stream_new(Handle world, byte[] options);
        [DllImport(Library)] public static extern byte mw_stream_set_viewers(Handle stream, int[] places, UIntPtr count);
        [DllImport(Library)] public static extern IntPtr mw_stream_poll(Handle stream, [MarshalAs(UnmanagedType.U1)] bool wait);
        [DllImport(Library)] public static extern byte mw_stream_is_settled(Handle stream);
        [DllImport(Library)] public static extern byte mw_stream_refresh(Handle stream, int x, int z);
        [DllImport(Library)] public static extern void mw_stream_free(IntPtr stream);
        [DllImport(Library)] public static extern IntPtr mw_update_info(Handle update);
        [DllImport(Library)] public static extern IntPtr mw_update_take_view(Handle update);
        [DllImport(Library)] public static extern void mw_update_free(IntPtr update);
        [DllImport(Library)] public static extern IntPtr mw_world_new(Handle recipe, byte[] seed, byte[] options);
        [DllImport(Library)] public static extern IntPtr mw_world_info(Handle world);
        [DllImport(Library)] public static extern IntPtr mw_world_chunk(Handle world, int x, int z);
        [DllImport(Library)] public static extern IntPtr mw_world_map(Handle world, byte[] options);
        [DllImport(Library)] public static extern IntPtr mw_world_spawn(Handle world);
        [DllImport(Library)] public static extern IntPtr mw_world_locate_biome(Handle world, byte[] name, long x, long z, uint radius);
        [DllImport(Library)] public static extern IntPtr mw_world_locate_structure(Handle world, byte[] name, long x, long z, uint radius);
        [DllImport(Library)] public static extern IntPtr mw_world_locate_gateway(Handle world, byte[] name, long x, long z, uint radius);
        [DllImport(Library)] public static extern IntPtr mw_world_describe(Handle world, long x, int y, long z);
        [DllImport(Library)] public static extern void mw_world_free(IntPtr world);
        [DllImport(Library)] public static extern long mw_chunk_blocks(Handle chunk, [Out] ushort[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_chunk_biomes(Handle chunk, [Out] ushort[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_chunk_terrains(Handle chunk, [Out] ushort[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_chunk_ground(Handle chunk, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern long mw_chunk_water(Handle chunk, [Out] int[] items, UIntPtr capacity);
        [DllImport(Library)] public static extern IntPtr mw_chunk_markers(Handle chunk);
        [DllImport(Library)] public static extern void mw_chunk_free(IntPtr chunk);
    }
}
