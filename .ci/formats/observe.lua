-- Prints the map as the Freeciv server has it on the first turn, and where each player begins.
local RESOURCES = {
  "Buffalo", "Coal", "Fish", "Fruit", "Furs", "Game", "Gems", "Gold", "Iron", "Ivory", "Oasis",
  "Oil", "Peat", "Pheasant", "Resources", "Silk", "Spice", "Whales", "Wheat", "Wine",
}

local function describe(tile)
  local resource, around = "none", {}
  for _, name in ipairs(RESOURCES) do
    resource = tile:has_extra(name) and name or resource
  end
  for other in tile:circle_iterate(1) do
    around[#around + 1] = ("%d,%d"):format(other.nat_x, other.nat_y)
  end
  local river = tostring(tile:has_extra("River"))
  return table.concat({tile.terrain:rule_name(), resource, river, table.concat(around, " ")}, "|")
end

function observe(turn)
  if turn > 1 then
    return
  end
  for tile in whole_map_iterate() do
    log.normal("TILE %d %d %s", tile.nat_x, tile.nat_y, describe(tile))
  end
  for player in players_iterate() do
    local tile = player:units_iterate()().tile
    log.normal("START %d %d %d", player.id, tile.nat_x, tile.nat_y)
  end
end

signal.connect("turn_begin", "observe")
