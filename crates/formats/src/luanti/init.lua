-- Supplies the nodes of this world that the game lacks, and what lies around its area.
local world = dofile(minetest.get_modpath("mapwright") .. "/world.lua")

local classes = {
  air = {drawtype = "airlike", walkable = false, pointable = false, buildable_to = true},
  solid = {},
  fluid = {
    drawtype = "glasslike", use_texture_alpha = "blend",
    walkable = false, pointable = false, buildable_to = true, climbable = true,
  },
  plant = {drawtype = "plantlike", walkable = false, buildable_to = true},
}

for _, node in ipairs(world.nodes) do
  if not minetest.registered_nodes[node.name] then
    local name, definition = "mapwright:" .. node.id, table.copy(classes[node.class])
    definition.description = node.block
    definition.tiles = {"mapwright_" .. node.id .. ".png"}
    definition.groups = {oddly_breakable_by_hand = 3}
    definition.paramtype = node.light == "opaque" and "none" or "light"
    definition.sunlight_propagates = node.light == "clear"
    definition.light_source = node.glow
    minetest.register_node(name, definition)
    if name ~= node.name then
      minetest.log("warning", "[mapwright] the game has no " .. node.name .. ": using " .. name)
      minetest.register_alias(node.name, name)
    end
  end
end

local function place(player)
  player:set_pos(world.spawn)
  return true
end
minetest.register_on_newplayer(place)
minetest.register_on_respawnplayer(place)

-- The game's own node for a part of the sea, or else a plain one.
local function sea_node(alias, class, color)
  if not minetest.registered_nodes[minetest.registered_aliases[alias] or ""] then
    local definition = table.copy(classes[class])
    definition.tiles = {"[combine:16x16^[noalpha^[colorize:" .. color .. ":255^[opacity:190"}
    definition.paramtype = class == "fluid" and "light" or "none"
    alias = "mapwright:the_sea_" .. class
    minetest.register_node(alias, definition)
  end
  return minetest.get_content_id(minetest.registered_aliases[alias] or alias)
end

if world.sea then
  local stone = sea_node("mapgen_stone", "solid", "#808080")
  local water = sea_node("mapgen_water_source", "fluid", "#3060c0")
  minetest.register_on_generated(function(low, high)
    if low.y > world.sea.top then
      return
    end
    local manipulator, least, most = minetest.get_mapgen_object("voxelmanip")
    local area = VoxelArea:new({MinEdge = least, MaxEdge = most})
    local ids, light = manipulator:get_data(), manipulator:get_light_data()
    for y = low.y, math.min(high.y, world.sea.top) do
      local is_water = y > world.sea.floor
      for index in area:iter(low.x, y, low.z, high.x, y, high.z) do
        ids[index] = is_water and water or stone
        light[index] = is_water and math.max(0, 14 - (world.sea.top - y)) or 0
      end
    end
    manipulator:set_data(ids)
    manipulator:set_light_data(light)
    manipulator:write_to_map()
  end)
  return
end

-- Without a sea there is only air past the area's edge.
local FALL = 64
minetest.register_globalstep(function()
  for _, player in ipairs(minetest.get_connected_players()) do
    if player:get_pos().y < world.bottom - FALL then
      player:add_velocity(vector.multiply(player:get_velocity(), -1))
      place(player)
    end
  end
end)
