# Builds each C test against the static and the shared library, and runs both.
#
#   make -C c_tests                 all of them, on a release build
#   make -C c_tests contract        one of them
#   make -C c_tests LINK=static     against one library
#   make -C c_tests RUN=valgrind    under a tool
#   make -C c_tests LIB=DIR         on the libraries in DIR, as `cargo test` does
#   make -C c_tests huge            the test that takes a gigabyte, which is not among "all"

CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),../target)
OUT ?= $(TARGET)/c_tests
LINK ?= static shared
INCLUDE ?= ../include
CFLAGS ?= -g
STRICT := -std=c99 -pedantic -Wall -Wextra -Werror
TESTS := $(basename $(wildcard *.c))

.PHONY: all $(TESTS)
.SECONDARY:
all: $(filter-out huge,$(TESTS))

ifndef LIB
LIB := $(TARGET)/release
.PHONY: cargo
$(LIB)/libmazewright.a $(LIB)/libmazewright.so: cargo ;
cargo:
	$(CARGO) build --release --target-dir $(TARGET)
endif

$(TESTS): %: $(addprefix $(OUT)/%.,$(LINK))
	for test in $^; do LD_LIBRARY_PATH=$(LIB) $(RUN) $$test || exit; done

$(OUT)/huge.o: CFLAGS += -O2
$(OUT)/%.o: %.c $(wildcard *.h $(INCLUDE)/*.h)
	@mkdir -p $(@D)
	$(CC) $(STRICT) $(CFLAGS) -I$(INCLUDE) -c $< -o $@

# Copying the archive's debugging information would take most of the time.
$(OUT)/%.static: $(OUT)/%.o $(LIB)/libmazewright.a
	$(CC) $(CFLAGS) $^ -Wl,-S -pthread -ldl -lm -o $@

$(OUT)/%.shared: $(OUT)/%.o $(LIB)/libmazewright.so
	$(CC) $(CFLAGS) $< -L$(LIB) -lmazewright -pthread -o $@
