# Needs SDCC and waka. If waka is not on your PATH, use `make WAKA=/path/to/waka`.
WAKA ?= waka
CFLAGS = -mz80 --debug --std-sdcc11

# start.s comes first, since the linker lays the areas out in the order in which it meets them.
SOURCES = src/start.s $(filter-out src/start.s,$(wildcard src/*.c src/*.s))
OBJECTS = $(patsubst src/%,build/%.rel,$(basename $(SOURCES)))
ROMS = build/pacman

.PHONY: all play debug test clean
.DELETE_ON_ERROR:

all: $(ROMS)/packed.txt

play: all
	$(WAKA) play $(ROMS) --set pacman

debug: all
	$(WAKA) debug $(ROMS) --set pacman --symbols build/game.noi --symbols build/game.cdb --gui

test: all
	$(WAKA) test tests

clean:
	rm -rf build

$(ROMS)/packed.txt: build/game.ihx $(wildcard art/*.png)
	$(WAKA) pack build/game.ihx --art art --output $(ROMS)

build/game.ihx: $(OBJECTS)
	sdcc $(CFLAGS) --no-std-crt0 --code-loc 0x0040 --data-loc 0x4c00 -o $@ $(OBJECTS)

build/%.rel: src/%.c $(wildcard src/*.h) | build
	sdcc $(CFLAGS) -c -o $@ $<

# -y lists each line's address for the debugger.
build/%.rel: src/%.s $(wildcard src/*.inc) | build
	sdasz80 -g -y -Isrc -o $@ $<

build:
	mkdir build
