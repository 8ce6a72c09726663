-- The bytes that Lua asks its allocator for, for each object.
collectgarbage("stop")

local function growth(make, letter)
  local before = collectgarbage("count")
  make(letter)
  return (collectgarbage("count") - before) * 1024
end

-- The first call may also grow Lua's own stacks. The letters differ since equal strings are shared.
local function bytes(make)
  growth(make, "a")
  local size = growth(make, "b")
  return size
end

local function show(what, size)
  print(string.format("%s: %d", what, size))
end

local x, y = 1, 2
local empty_table = bytes(function() return {} end)
local with_shared_box = bytes(function() return function() return x end end)
local with_new_box = bytes(function(z) return function() return z end end)

show("value", bytes(function() return { 1 } end) - empty_table)
show("string of 5 bytes", bytes(function(letter) return letter:rep(5) end))
show("string of 20 bytes", bytes(function(letter) return letter:rep(20) end))
show("closure, no captures", bytes(function() return function() end end))
show("closure, 2 captures", bytes(function() return function() return x, y end end))
show("box of a captured variable", with_new_box - with_shared_box)
show("empty table", empty_table)
show("table node", bytes(function() return { key = 1 } end) - empty_table)
