# The library for C programs. Needs cargo, a C compiler and GNU binutils. See docs/c.md.
#
#   make              the static and the shared library
#   make install      those, the headers, and files for pkg-config and CMake
#   make uninstall    takes the same PREFIX, DESTDIR, LIBDIR and INCLUDEDIR
#   make maze.o       one object that defines solve_maze and mw_last_error
#   make headers      refreshes include/ from src/capi

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Every release keeps the ABI of the first, so the number stays.
SONAME := libmazewright.so.0
SHARED := libmazewright.so.$(VERSION)
SYSTEM_LIBS := -lpthread -ldl -lm

BUILD := $(CARGO_TARGET_DIR)/dist
ARCHIVE := $(BUILD)/libmazewright.a
SLIM := $(BUILD)/slim
TEMPLATES := pkgconfig/mazewright.pc \
	cmake/mazewright/mazewright-config.cmake cmake/mazewright/mazewright-config-version.cmake

.PHONY: all install uninstall headers clean
.DELETE_ON_ERROR:

all: $(SLIM)/libmazewright.a $(SLIM)/$(SHARED)

# Built alone, as several crate types at once turn off link-time optimisation.
$(ARCHIVE): Cargo.toml Makefile $(shell find src -name '*.rs')
	$(CARGO) rustc --lib --profile dist --crate-type staticlib --target-dir $(CARGO_TARGET_DIR)
	@touch $@

# $(call extract,SYMBOLS) makes the target one object: what SYMBOLS need, with all else local.
define extract
@echo "extracting $@"
@$(LD) -r --gc-sections --force-group-allocation $(addprefix -u ,$1) $(ARCHIVE) -o $@
@$(OBJCOPY) $(addprefix -G ,$1) -R .llvmbc -R .llvmcmd $@
@$(OBJCOPY) --strip-unneeded $@
endef

maze.o: $(ARCHIVE)
	$(call extract,solve_maze mw_last_error)

$(SLIM)/mazewright.o: $(ARCHIVE) packaging/symbols.txt
	@mkdir -p $(@D)
	$(call extract,$(shell cat packaging/symbols.txt))

# The symbol is weak so that a program's own solve_maze replaces it.
$(SLIM)/libmazewright.a: $(SLIM)/mazewright.o
	$(AR) rcs $@ $<
	$(OBJCOPY) --weaken-symbol solve_maze $@

$(SLIM)/$(SHARED): $(SLIM)/mazewright.o
	$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),-z,defs,--as-needed $< $(SYSTEM_LIBS) -o $@

lib = "$(DESTDIR)$(LIBDIR)"
headers = "$(DESTDIR)$(INCLUDEDIR)"
fill = sed -e 's|@VERSION@|$(VERSION)|; s|@SONAME@|$(SONAME)|; s|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|' \
	-e "s|@PREFIX@|$$(realpath -ms "$(PREFIX)/")|" \
	-e "s|@PREFIX_TO_LIB@|$$(realpath -ms --relative-to="$(PREFIX)/" "$(LIBDIR)")|" \
	-e "s|@LIB_TO_INCLUDE@|$$(realpath -ms --relative-to="$(LIBDIR)" "$(INCLUDEDIR)")|" \
	-e "s|@PREFIX_TO_INCLUDE@|$$(realpath -ms --relative-to="$(PREFIX)/" "$(INCLUDEDIR)")|"

install: all
	install -d $(headers) $(lib)/pkgconfig $(lib)/cmake/mazewright
	install -m 644 include/mazewright.h include/maze.h $(headers)
	install -m 644 $(SLIM)/libmazewright.a $(lib)
	install -m 755 $(SLIM)/$(SHARED) $(lib)
	ln -sf $(SHARED) $(lib)/$(SONAME)
	ln -sf $(SONAME) $(lib)/libmazewright.so
	@for file in $(TEMPLATES); do \
		$(fill) packaging/$${file##*/}.in > $(lib)/$$file && chmod 644 $(lib)/$$file || exit; \
	done

uninstall:
	rm -f $(addprefix $(headers)/,mazewright.h maze.h)
	rm -f $(addprefix $(lib)/,libmazewright.a libmazewright.so $(SONAME) $(SHARED) $(TEMPLATES))
	[ ! -d $(lib)/cmake/mazewright ] || rmdir $(lib)/cmake/mazewright

headers:
	MAZEWRIGHT_REFRESH_HEADERS=1 $(CARGO) test --test c_abi headers

clean:
	rm -rf maze.o $(BUILD)
