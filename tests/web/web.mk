# The page in Chromium, its speed there, and its script's linters.

test: test-web
test-web: $(WEB_NEEDS) $(PLAY_NEEDS) $(SIM_NEEDS) $(AUTOPLAY) $(BUILD)/compile_commands.json \
    $(addprefix $(IMAGES)/,dino.elf launcher.elf tracker.elf selftest.elf tests/cart/programs/flipbook.rvc) | $(call need,chromium)
	+@node tests/web/page_test.js $(BUILD) $(SIMULATE) ELF=$(IMAGES)/selftest.elf SHOW=0
test-long: test-web-project
test-web-project: | $(call need,cc riscv wasm) ; @tests/web/project.sh
lint: lint-js
lint-js: | $(call need,javascript) ; @tests/web/lint.sh
BENCH_PARTS += $(BUILD)/bench/web.txt
$(BUILD)/bench/web.txt: | $(call need,chromium)
	+@mkdir -p $(@D) && $(MAKE) web SRC=$(SYSTEM)/programs/busy.c && node tests/web/speed.js $(BUILD) busy_web_fps >$@
