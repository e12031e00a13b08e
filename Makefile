# The library for C programs. Needs cargo, a C compiler and GNU binutils. See docs/c.md.
#
#   make maze.o       one object that defines solve_maze and mw_last_error
#   make headers      refreshes include/ from src/capi

CARGO ?= cargo
OBJCOPY ?= objcopy
CARGO_TARGET_DIR ?= target

BUILD := $(CARGO_TARGET_DIR)/dist
ARCHIVE := $(BUILD)/libmazewright.a

.PHONY: headers clean
.DELETE_ON_ERROR:

# $(call extract,SYMBOLS) makes the target one object: what SYMBOLS need, with all else local.
define extract
$(LD) -r --gc-sections --force-group-allocation $(addprefix -u ,$1) $(ARCHIVE) -o $@
$(OBJCOPY) $(addprefix -G ,$1) -R .llvmbc -R .llvmcmd $@
$(OBJCOPY) --strip-unneeded $@
endef

maze.o: $(ARCHIVE)
	$(call extract,solve_maze mw_last_error)

# Built alone, as several crate types at once turn off link-time optimisation.
$(ARCHIVE): Cargo.toml Makefile $(shell find src -name '*.rs')
	$(CARGO) rustc --lib --profile dist --crate-type staticlib --target-dir $(CARGO_TARGET_DIR)
	@touch $@

headers:
	MAZEWRIGHT_REFRESH_HEADERS=1 $(CARGO) test --test c_abi headers

clean:
	rm -rf maze.o $(BUILD)
