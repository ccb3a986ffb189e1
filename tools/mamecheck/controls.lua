-- The first part of the script that runs inside MAME: `show_controls(held, dsw)` sets what the game will read.
-- `held` has a bit for each of script.py's BUTTONS.

-- MAME starts the script again after each reset.
if started then return end
started = true

local machine = manager.machine
local space = machine.devices[":maincpu"].spaces["program"]
taps = {}  -- global, or the garbage collector would remove them

-- Answering the reads here avoids MAME's input delay, so this works from the first frame.
local function answer_for_pacman()
  local answers = {}
  for _, base in ipairs({0x5000, 0x7000, 0xd000, 0xf000}) do
    taps[#taps + 1] = space:install_read_tap(base, base + 0xfff, "ports", function(address, data)
      return answers[(address >> 6) & 3] or data
    end)
  end
  return function(held, dsw) answers = {[0] = ~held & 0xff, ~held >> 8 & 0xff, dsw} end
end

-- By MAME's name for the control, or for the switch.
local BITS = {
  P1_JOYSTICK_UP = 0, P1_JOYSTICK_LEFT = 1, P1_JOYSTICK_RIGHT = 2, P1_JOYSTICK_DOWN = 3,
  ["Rack Test (Cheat)"] = 4, ["Test mode?"] = 4, COIN1 = 5, COIN2 = 6, COIN3 = 7, SERVICE1 = 7,
  P2_JOYSTICK_UP = 8, P2_JOYSTICK_LEFT = 9, P2_JOYSTICK_RIGHT = 10, P2_JOYSTICK_DOWN = 11,
  ["Service Mode"] = 12, SERVICE = 12, START1 = 13, START2 = 14, Cabinet = 15, TILT = 28,
}
for number = 1, 6 do BITS["P1_BUTTON" .. number], BITS["P2_BUTTON" .. number] = 15 + number, 21 + number end

-- For other games MAME's own controls are worked, so that it judges waka's table of them too.
-- It reads them as each frame ends, so the first frame has the defaults.
local function work_mames_controls()
  local fields, fitted = {}, 0
  for tag, port in pairs(machine.ioport.ports) do
    for _, field in pairs(port.fields) do
      local is_switch = field.type_class == "dipswitch" or field.type_class == "config"
      local name = is_switch and field.name or machine.ioport:input_type_to_token(field.type, field.player)
      local button = BITS[name] and not tag:find("DSW") and 1 << BITS[name] or 0
      fields[#fields + 1] = {tag = tag, field = field, is_switch = is_switch, button = button}
      fitted = fitted | button
    end
  end
  return function(held, dsw)
    for _, each in ipairs(fields) do
      local field = each.field
      -- In a game with no start buttons, those close whatever lies where Pac-Man has them.
      local as_start = each.tag == ":IN1" and each.button ~= 0 and field.mask << 8 & 0x6000 & ~fitted or 0
      local is_closed = held & (each.button | as_start) ~= 0
      if not each.is_switch then
        if each.button ~= 0 then field:set_value(is_closed and 1 or 0) end
      elseif each.button ~= 0 then
        field.user_value = field.defvalue ~ (is_closed and field.mask or 0)
      elseif field.name ~= "Unknown" and field.name ~= "Unused" then
        field.user_value = (each.tag == ":DSW1" and dsw or dsw >> 8) & field.mask
      end
    end
  end
end

local show_controls = AS_PACMAN and answer_for_pacman() or work_mames_controls()

