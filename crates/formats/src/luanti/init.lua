-- Supplies the nodes of this world that the game lacks, and keeps players on the land.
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

-- Past the area's edge there is only air.
local FALL = 64
minetest.register_globalstep(function()
  for _, player in ipairs(minetest.get_connected_players()) do
    if player:get_pos().y < world.bottom - FALL then
      player:add_velocity(vector.multiply(player:get_velocity(), -1))
      place(player)
    end
  end
end)
