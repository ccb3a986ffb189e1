-- Runs inside MAME, after controls.lua and the lines of mame.py, which define the names in capitals.
-- Writes each frame's RAM and then its picture to PIPE.

local screen = machine.screens[":screen"]
local sprite_xy = machine.memory.shares[":spriteram2"]
local out = assert(io.open(PIPE, "wb"))
local frame, held, dsw = 0, 0, DSW

-- MAME backdates a change of sound-on to the moment when it last made sound. Changing an accumulator, which
-- it otherwise ignores, has it make the sound up to now.
local function catch_up_sound()
  space:write_u8(SOUND, 1)
  space:write_u8(SOUND, 0)
end

local function begin_frame()
  held = HOLDS[frame] or held
  dsw = DSWS[frame] or dsw
  show_controls(held, dsw)
  catch_up_sound()
  for _, poke in ipairs(POKES[frame] or {}) do space:write_u8(poke[1], poke[2]) end
  if RESETS[frame] then machine:soft_reset() end
end

for _, base in ipairs(SOUND_ON < 0x8000 and {0x5000, 0x7000, 0xd000, 0xf000} or {SOUND_ON & 0xf000}) do
  taps[#taps + 1] = space:install_write_tap(base, base + 0xfff, "sound on", function(address)
    if address & 0xc7 == SOUND_ON & 0xff then catch_up_sound() end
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
    out:write(space:read_range(RAM, RAM + 0x7ff, 8), space:read_range(RAM + 0xc00, RAM + 0xfff, 8))
    for i = 0, 15 do out:write(string.char(sprite_xy and sprite_xy:read_u8(i) or 0)) end
  end
  frame = frame + 1
  if frame <= FRAMES then begin_frame() end
  -- Sound reaches the file in blocks of 20 ms, so the last frame's takes two more frames.
  if frame == FRAMES + 2 then out:close(); machine:exit() end
end)
