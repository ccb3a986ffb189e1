waka_module(z80 HOT PUBLIC waka_base)
