-- Writes what the server sees between two corners to read.json, and stops it.
local low = minetest.string_to_pos(minetest.settings:get("probe_low"))
local high = minetest.string_to_pos(minetest.settings:get("probe_high"))

-- Light comes in from the sides only where there are blocks beside the area.
local RIM = 16

local function read()
  local manipulator = minetest.get_voxel_manip(low, high)
  local least, most = manipulator:get_emerged_area()
  local area = VoxelArea:new({MinEdge = least, MaxEdge = most})
  return area, manipulator:get_data(), manipulator:get_light_data()
end

local function report()
  local area, ids, light = read()
  minetest.fix_light(low, high)
  local _, _, fixed = read()
  local found = {nodes = {}, unknown = {}, lit = 0, relit = 0, example = ""}
  for y = low.y, high.y do
    for z = high.z, low.z, -1 do
      for x = low.x, high.x do
        local index = area:index(x, y, z)
        local name = minetest.get_name_from_content_id(ids[index])
        local node = minetest.registered_nodes[name]
        found.nodes[#found.nodes + 1] = name
        if name == "ignore" or not node then
          found.unknown[name] = true
        elseif math.min(x - low.x, high.x - x, z - low.z, high.z - z) >= RIM then
          found.lit = found.lit + (light[index] > 0 and 1 or 0)
          if node.paramtype == "light" and light[index] ~= fixed[index] then
            found.relit = found.relit + 1
            found.example = ("%s at %d,%d,%d: %d, not %d"):format(
              name, x, y, z, light[index], fixed[index])
          end
        end
      end
    end
  end
  found.unknown = next(found.unknown) and found.unknown or false
  minetest.safe_file_write(minetest.get_worldpath() .. "/read.json", minetest.write_json(found))
  minetest.request_shutdown()
end

-- What the world lacks is generated first, as for a player who walks there.
minetest.after(0, minetest.emerge_area, low, high, function(_, _, left)
  if left == 0 then
    minetest.after(0, report)
  end
end)
