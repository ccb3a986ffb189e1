-- Runs inside MAME, after lines that define PIPE, FRAMES, DSW and the tables HOLDS, POKES, DSWS and RESETS.
-- Writes each frame's RAM and then its picture to PIPE.

-- MAME starts this script again after each reset.
if started then return end
started = true

local machine = manager.machine
local space = machine.devices[":maincpu"].spaces["program"]
local screen = machine.screens[":screen"]
local sprite_xy = machine.memory.shares[":spriteram2"]
local out = assert(io.open(PIPE, "wb"))
local frame, ports, dsw = 0, 0xffff, DSW

-- MAME backdates a change of sound-on to the moment when it last made sound. Changing an accumulator, which
-- it otherwise ignores, has it make the sound up to now.
local function catch_up_sound()
  space:write_u8(0x5040, 1)
  space:write_u8(0x5040, 0)
end

local function begin_frame()
  ports = HOLDS[frame] or ports
  dsw = DSWS[frame] or dsw
  catch_up_sound()
  for _, poke in ipairs(POKES[frame] or {}) do space:write_u8(poke[1], poke[2]) end
  if RESETS[frame] then machine:soft_reset() end
end

taps = {}  -- global, or the garbage collector would remove them
for _, base in ipairs({0x5000, 0x7000, 0xd000, 0xf000}) do
  -- Answering the reads here avoids MAME's joystick filter and its input delay.
  taps[#taps + 1] = space:install_read_tap(base, base + 0xfff, "ports", function(address, data)
    local port = (address >> 6) & 3
    if port == 0 then return ports & 0xff end
    if port == 1 then return ports >> 8 end
    if port == 2 then return dsw end
    return data
  end)
  taps[#taps + 1] = space:install_write_tap(base, base + 0xfff, "sound on", function(address)
    if address & 0xc7 == 1 then catch_up_sound() end
  end)
end

-- Rounding makes MAME end a frame one T-state early, except in some of the first 44 frames.
-- A timer just before each of those VBLANKs makes it hold for every frame.
ticker = coroutine.wrap(function()
  emu.wait(0.0164)
  for _ = 1, 50 do emu.wait(0.0165) end
end)
ticker()

begin_frame()
emu.register_frame_done(function()
  -- The screen is double-buffered: pixels() is the picture of the frame before this one.
  if frame > 0 and frame <= FRAMES then out:write((screen:pixels())) end
  if frame < FRAMES then
    out:write(space:read_range(0x4000, 0x47ff, 8), space:read_range(0x4c00, 0x4fff, 8))
    for i = 0, 15 do out:write(string.char(sprite_xy:read_u8(i))) end
  end
  frame = frame + 1
  if frame <= FRAMES then begin_frame() end
  -- Sound reaches the file in blocks of 20 ms, so the last frame's takes two more frames.
  if frame == FRAMES + 2 then out:close(); machine:exit() end
end)
