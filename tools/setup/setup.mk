# Installs tools on first use.

$(BUILD)/need/%: tools/setup/packages.txt
	@tools/setup/need.sh $* && mkdir -p $(@D) && touch $@
$(call need,test unicorn): | $(call need,cc)

$(VENV)/pyvenv.cfg: | $(call need,python) ; @python3 -m venv $(VENV)

$(VENV)/has/%: tools/setup/requirements.txt | $(VENV)/pyvenv.cfg
	$(call say,PIP,$*)
	@flock $(VENV)/pyvenv.cfg $(VENV)/bin/pip install -q --disable-pip-version-check -c $< $* >&2
	@touch $@
